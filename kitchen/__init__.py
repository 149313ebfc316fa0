"""Recipes, quantities, foods, cooking, timers and the store. No audio, no chat model."""
