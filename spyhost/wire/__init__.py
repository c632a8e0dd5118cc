"""Every message and body, in both directions, as a type.

The pages' types are generated from these, and the interface page is checked against them.
"""
