"""The recap that ends an evening: what it says, and which tables are showing it."""
