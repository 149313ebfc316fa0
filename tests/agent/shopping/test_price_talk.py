def test_a_bare_sum_with_change_is_a_price_but_a_time_of_day_is_not(cook):
    cook.says("eggs are three forty-nine at Aldi", "what is on the list")
    assert "set_price" not in [tool["name"] for tool in cook.says("tea is five thirty")["tools"]]
    assert cook.hears("milk was two ninety nine today").startswith("Milk, two dollars ninety-nine")


def test_that_is_the_product_just_priced(cook):
    cook.says("rice is two dollars a pound at Aldi", "pasta is one dollar a pound at Aldi", "how much is rice")
    assert cook.hears("is that cheaper than pasta").startswith("Pasta.")
