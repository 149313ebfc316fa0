"""From the end of the cook's speech to the first sound of the right reply, timed from outside."""
