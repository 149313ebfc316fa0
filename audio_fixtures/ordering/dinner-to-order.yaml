# Needs grocer.csv, whose prices are made up, imported as Corner Market with a loopback order address.
voice: john
beats:
  - say: Chef, what's for dinner under twenty dollars?
    must: {tools: [find_recipe], reply: dollars}
  - say: The first one.
    must: {tools: [choose_dish]}
  - say: Chef, add what I need for that to the shopping list.
    must: {tools: [add_recipe_to_shopping_list], reply: added}
  - say: Add bananas and paper towels to the list.
    must: {tools: [add_to_shopping_list], shopping_list: paper towels}
  - say: Chef, order my shopping list from Corner Market.
    must: {tools: [shopping_list_to_cart], reply: nothing is ordered}
  - say: Chef, place the order.
    must: {reply: [bananas, paper towels, the total is, say my name]}
  - say: Yes, place the order.  # someone else, and not to Sous
    voice: cori
    silence: true
  - say: ["Chef, place the order.", 1.0, "No, wait."]  # second thoughts, within the silence that must follow
    must: {reply: nothing has been sent}
  - say: Chef, remove the bananas.
    must: {tools: [remove_from_cart]}
  - say: Chef, place the order.
    must: {reply: [paper towels, the total is, say my name]}
    must_not: {reply: bananas}
  - say: Chef, place the order.
    must: {reply: Corner Market has your order, shopping_list: bananas}
  - say: Chef, place the order.
    must: {reply: already placed}
  - say: Undo that.
    must: {reply: can't take this back}
