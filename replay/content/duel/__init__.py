"""An example game with chosen attacks. Its files are what `init --example duel` copies."""
