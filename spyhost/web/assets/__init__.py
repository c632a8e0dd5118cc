"""The pages' scripts, styles and text, as they are served."""
