"""Scripts that rebuild the generated resources."""
