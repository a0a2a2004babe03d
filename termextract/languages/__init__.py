"""All language-specific behavior. Callers use `Language`; a language package supplies a `Definition`."""
