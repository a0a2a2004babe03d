"""Stop words, language tables, weights, samples, icons and interface translations."""
