rules:
  at: "(at|from|in) {shop}"
  lately: "these days|at the moment|today|this week|nowadays|right now"
  deals: "offers|deals|specials|promotions|bargains|discounts|special offers|price drops|sales|reductions"
  reduced: "on (offer|sale|special|special offer|promotion)|reduced|discounted|marked down"

get_product_price:
  - sentences:
      - "(how much|what) (do|does|would|will|did|might|is) {products} [normally|usually] (cost|come to|go for|sell for|set me back) [me|us] [<at>] [<lately>]"
      - "how much (would|will) {products} be [<at>]"
      - "(how much|what) {products} (cost|costs|would cost) [<at>]"
      - "[what is|what are|check|give me|look up|get|find] [the] [current] (price|prices|cost) (of|for|on) {products} [<at>] [<lately>]"
      - "how (expensive|cheap|dear|pricey) (is|are) {products} [<at>] [<lately>]"
      - "(is|are) {products} (expensive|cheap|dear|pricey) (<lately>) [<at>]"
      - "how much (would|will|does|do) (it cost|<i> pay) (for|to buy|to get) {products} [<at>]"
      - "[roughly|about] how much (is it to buy|to buy|for|(do|would) <i> [need to|have to] spend on) {products} [<at>]"
      - "how much (is|are) {products} (<at>|<lately>) [<lately>]"
      - "(how much|what) (does|do) {shop} charge for {products}"
      - "what is the (damage|going rate|total|bill) (for|on) {products} [<at>]"
      - "(what|how much) did <i> (say|tell you) {products} (cost|costs|was|were|is|are) [<at>]"
      - "(what|how much) did <i> pay for {products} [<at>]"
      - "(price|price up|price check) {products} [<at>]"
      - "what (is|are) {products} (going for|selling for|costing) [<at>] [<lately>]"
    examples:
      - what would i have to pay for a bag of potatoes
      - roughly what does the supermarket want for a dozen eggs
      - any idea of the going rate for salmon
      - are avocados expensive at the moment
      - how much money do i need for milk and bread
      - give me a price on two pounds of cheddar
      - i am curious what olive oil costs now
      - what do they charge for strawberries
      - is chicken dear this week
      - find out the cost of a jar of honey for me
      - what is the damage for a kilo of prawns
    cues: ['\b(?:price|prices|pay for|charge for|expensive)\b']
    food_cues: ['^(?!.*\b(?:make|cook|recipe|cheaper|list)\b).*\b(?:they (?:asking|charging|want) for|costing|pricey|set (?:me|us) back|how much money)\b']
  - when: [not cooking]
    sentences: ["how much (is|are) {products}"]
  - strict: true
    sentences: ["how much (is|are) {products}"]
  - when: [after get_product_price]
    sentences: ["(what|how) about {products} [<at>]"]
  - when: [after get_product_price, not cooking, not ordering]
    strict: true
    sentences: ["[for] {products} [<at>]", "(what|how) about for {products}"]

  - when: [not ordering, not cooking, not offered]
    arguments: {products: it}
    sentences: ["how much (are they|are those|is it)", "(how much|what) do (they|those) cost"]

find_cheapest:
  - sentences:
      - "where (is|are) {product} [the] (cheapest|cheaper|least expensive|best value)"
      - "where (is|are) the (cheapest|best price (for|on)|best deal on) {product}"
      - "where (can|do|should) <i> (get|buy|find) ([the] (cheapest|cheap|cheaper) {product}|{product} [the] (cheapest|cheaper|for less))"
      - "(who|which (shop|store|supermarket)|what (shop|store)) (has|sells|does) ([the] (cheapest|best price (on|for)|lowest price (on|for)) {product}|{product} (cheapest|cheaper|for less))"
      - "[what is|what are|which is|find|find me] the (cheapest|best value) [place (for|to buy|to get)] {product}"
      - "compare [the] (price|prices) (of|for|on) {product}"
      - "compare {product} prices"
      - "(is|are) {product} cheaper (anywhere|somewhere|elsewhere|at {anything}) [else]"
      - "where (is it|are they|is that|are those) [the] (cheapest|cheaper)"
      - "(is it|are they) cheaper (anywhere|somewhere|elsewhere) [else]"
      - "is that a (good|fair|decent) (price|deal)"
    examples:
      - which supermarket is best for coffee pricewise
      - i want to pay as little as possible for flour so where do i go
      - what shop has the lowest price for eggs
      - who is cheaper for milk
      - where would i save the most on rice
      - which store gives the best value on cheese

  - sentences: ["(is that|are those) the cheapest [one|ones|kind|they have]", "(is there|have they got|do they have) (anything cheaper|a cheaper one)", "anything cheaper",
      "[(what|how much) is that] (per|a) (pound|kilo|litre|liter|quart)"]
    when: [after get_product_price, not one dish offered]

compare_last_prices:
  - sentences: ["(which|what) [one|of (them|those|the two)] (is|works out|costs) [the] (cheaper|cheapest|less|better value)"]
    when: [two priced]

compare_prices:
  - sentences:
      - "(what|which) (is|are|costs|would be|works out) (cheaper|less|less expensive|better value) {product} or {other}"
      - "(is|are) {product} or {other} (cheaper|better value|less expensive)"
      - "(is|are) {product} (cheaper|less expensive|better value) than {other}"
  - sentences:
      - "(is|are) {product} (dearer|pricier|more expensive) than {other}"
      - "(does|do) {product} cost more than {other}"
      - "(what|which) (is|are|costs) (dearer|more|more expensive) {product} or {other}"
    arguments: {dearer: "true"}
  - sentences: ["(is|are) (it|that|they|those) (cheaper|less expensive|better value) than {other}"]
    arguments: {product: it}
    when: [after get_product_price]
  - sentences: ["(is|are) (it|that|they|those) (dearer|pricier|more expensive) than {other}"]
    arguments: {product: it, dearer: "true"}
    when: [after get_product_price]

price_history:
  - strict: true
    sentences:
      - "(has|have|did|is|are) [the (price|cost) of] {product} [prices] (gone|go|going|come) (up|down) [in price] [lately|recently|<lately>]"
      - "(has|have|did) (the (price|cost) of {product}|{product} prices) (changed|change|risen|rise|dropped|drop|fallen) [lately|recently]"
      - "(has|have|did|is|are) {product} (got|gotten|get|getting) (cheaper|dearer|more expensive) [lately|recently]"
      - "(how much|what) did {product} (use|used) to cost"

  - sentences: ["(how much|what) (did (it|they) (use|used) to (be|cost)|(was it|were they) before)", "(has it|have they) gone (up|down)"]
    when: [after get_product_price]
list_offers:
  - sentences:
      - "(what is|what are|is anything|is there anything|anything) (<reduced>) [<at>] [<lately>]"
      - "[are there|do you know of|have you got] any [good] (<deals>) [(on|for) {product}] [<at>] [<lately>]"
      - "(what are|read me|show me|list|give me) (the|today's|this week's) [best] (<deals>) [(on|for) {product}] [<at>] [<lately>]"
      - "what (<deals>) (are there|are on|does {shop} have) [<at>] [<lately>]"
      - "(is|are) [there] [any] {product} (<reduced>) [anywhere] [<at>] [<lately>]"
      - "(what has|what is|has anything|which prices have|have any prices) (got cheaper|gotten cheaper|come down|gone down|dropped) [in price] [<at>] [lately|recently|<lately>]"
      - "what is (cheap|going cheap) [<at>] (<lately>)"
    examples:
      - which groceries are discounted this week
      - is the supermarket running any promotions
      - tell me about the bargains at the store
      - what food has been marked down
      - are there savings to be had on groceries
      - which items are cheaper than usual

nothing:
  - examples:
      - how much is a flight to lisbon
      - what does a haircut cost around here
      - what is the price of gold today
      - how much is my electricity bill
      - where is petrol cheapest
      - how much are tickets for the concert
      - everything is so expensive these days
      - what is the cheapest way to get to the airport
      - they made me an offer on the house
      - what would it cost to fix the roof
      - how much is in my bank account
      - how much is the rent
