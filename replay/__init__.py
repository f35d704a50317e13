"""Match and brain files, and what is computed from them."""
