rules:
  now: "now|only|currently|today|on (sale|offer|special) (for|at)|down to"
  are: "is|are|was|were|(has|have|is) gone (up|down) to|went (up|down) to"
  costs: "cost|costs|cost me|sells for|sell for|goes for|go for"

set_price:
  - addressed: true
    sentences:
      - "[remember [that]|note that] {product} [now] (<costs>) [<now>] {price} [(at|in|from) {shop}] [<now>]"
      - "[remember [that]] the price of {product} [at {shop}] is [<now>] {price} [at {shop}]"
      - "(set|update|change|save) the price (of|for) {product} [at {shop}] (to|as) {price} [at {shop}]"
      - "<i> (paid|spent) {price} (for|on) {product} [at {shop}] [today]"
      - "{shop} (sells|has) {product} (for|at) {price}"
      - "{shop} charges {price} for {product}"
  - addressed: true
    sentences:
      - "[remember [that]|note that] {product} (<are>) [<now>] {price} (at|in|from) {shop} [<now>|this week]"
      - "{product} at {shop} (<are>|<costs>) [<now>] {price}"
      - "at {shop} {product} (<are>|<costs>) [<now>] {price}"
  - addressed: true
    strict: true
    sentences: ["[remember [that]|note that] {product} (<are>) [<now>] {price} [<now>]"]

  - sentences: &corrected ["[no] [sorry] (it|that|they) (<are>|<costs>) [<now>|actually] {price} [(at|in|from) {shop}] [<now>]"]
    arguments: {product: it}
    when: [after get_product_price, not one dish offered]
    addressed: true
  - {sentences: *corrected, arguments: {product: it}, when: [after set_price], addressed: true}
forget_price:
  - sentences: ["(forget|delete|remove) the price (of|for) {product}"]

  - {sentences: ["(forget|delete|remove) (that|the) price"], arguments: {product: it}}
set_usual_shop:
  - strict: true
    sentences:
      - "<i> [usually|normally|mostly|always] (shop|do (my|our|the) shopping|buy (my|our) groceries) at {shop}"
      - "(use|switch to) [the] (prices (from|at) {shop}|{shop} prices)"
      - "(my|our) (usual|main|regular|default) (shop|store|supermarket) is {shop}"
      - "make {shop} (my|our|the) (usual|main|default) (shop|store|supermarket)"

list_shops:
  - sentences:
      - "(what|which) (shops|stores|supermarkets) (do you (know|have [prices (for|from)])|do <i> have|are there)"
      - "list (my|the|our) (shops|stores)"
      - "(whose|what) prices do you (have|know)"
