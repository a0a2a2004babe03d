"""Training and measuring termhood."""
