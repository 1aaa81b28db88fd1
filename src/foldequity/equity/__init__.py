"""Cards, range notation and exact enumeration. Only the enumeration imports NumPy."""
