"""Grocers and restaurants, their catalogues, and what food costs at them."""
