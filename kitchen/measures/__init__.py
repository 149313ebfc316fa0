"""Numbers, amounts, times and temperatures, as recipes write them and cooks say them."""
