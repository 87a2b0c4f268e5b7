"""/import: reading a paste, filling a calculator's form from it, and merging it with what that form holds."""
