rules:
  at: "(at|from) {shop}"
  here: "it|this|that|this (dish|recipe|meal|one)|that (dish|recipe|one)|the (dish|recipe|meal|whole thing)|all (this|that)|dinner"
  goods: "the (ingredients|shopping|groceries)"
  make: "make|cook|bake"
  for: "for {servings} [people|servings|portions]"
  each: "(per|a|for each|each) (serving|portion|person|head|plate)"
  cheaper: "cheaper|less expensive|more affordable|cost less|on a budget|for less [money]"

recipe_cost:
  - when: [not ordering]
    sentences:
      - "(how much|what) (would|will|does|did|is|do) (<here>|<goods>) [all] [going to] cost [me|us] [to <make>] [<for>] [<at>]"
      - "(how much|what) (would|will|does|is) (<here>) [going to] (cost|be) to <make> [<for>] [<at>]"
      - "what is the [total] (cost|price) [of (<here>|<goods>)] [<for>] [<at>]"
      - "how (expensive|cheap|pricey) (is|are|would) (<here>|<goods>) [be] [to <make>]"
      - "is (<here>) (expensive|cheap|pricey) [to <make>]"
      - "(price|price up|cost|cost up|cost out) (<here>) [<for>] [<at>]"
      - "how much (are|would) <goods> [be|come to]"
    examples:
      - what am i looking at money wise for this recipe
      - what would the ingredients for this set me back
      - how much will i spend making this dish
      - add up the price of everything in the recipe
      - would this be a costly meal to cook
      - give me a cost estimate for the recipe
      - what is the grocery bill for this one
      - can i afford to make this
  - when: [one dish offered, not ordering, not cooking]
    sentences: ["how much (is|would) (<here>) [be] [<for>]"]
  - sentences:
      - "(how much|what) (would|will|does|is) it [going to] (cost|be) [me|us] to <make> ({dish}|<here>) [<for>] [<at>]"
      - "how much (is it|money) to <make> ({dish}|<here>) [<for>] [<at>]"
      - "how much to <make> {dish} [<for>]"
      - "(how much|what is the (damage|cost|bill|total)) for {dish} <for> [<at>]"
      - "(how much|what) (would|will|does|do|is|are) {dish} [going to] (cost|be) [me|us] to <make> [<for>] [<at>]"
      - "(how much|what) (would|will|does|do) {dish} cost <for> [<at>]"
      - "(how much|what) (would|will|does|is) {dish} (dinner|supper|lunch|meal) [cost|be|come to] [me|us] [<for>] [<at>]"
      - "(how much|what) (would|will|does|do) {dish} <for> cost [<at>]"
      - "how much (is|are) {dish} (to <make>|<for>) [<at>]"
      - "(how much|what) (would|will|do|are) <goods> for {dish} [cost|be|come to] [<at>]"
      - "[what is] the (cost|price) (of making|of cooking|to <make>|of <goods> for) {dish} [<for>] [<at>]"
  - arguments: {per_serving: true}
    sentences:
      - "(how much|what) (would|will|does|do) ({dish}|<here>) (cost|come to|work out at) <each>"
      - "how much ((is|are) ({dish}|<here>) <each>|<each> (is|are|for) ({dish}|<here>))"
      - "(how much|what) (is|would|will|does) (a|one|each) (serving|portion|plate|bowl|slice) of ({dish}|<here>) [cost|be|come to]"
      - "[what is|what about] [the] (cost|price) <each> [(of|for) {dish}]"
  - when: [choosing, not ordering]
    strict: true
    sentences: ["how much (is|would) {dish} [be]", "(how much|what) (would|will|does) {dish} cost", "is {dish} (expensive|cheap|pricey)"]
  - when: [costing]
    sentences: ["(how much|what) (is|would) (<here>) [be] <for>", "(what about|how about|and|what if (i|we) (made|make) it) <for>", "(what|how) about <at>"]
  - {when: [costing, not cooking], arguments: {servings: double}, sentences: ["([what] if <i>|(what|how) about if <i>) (double|doubled) (<here>)", "[for] double [that|the amount]"]}
  - {when: [costing, not cooking], arguments: {servings: halve}, sentences: ["([what] if <i>|(what|how) about if <i>) (halve|halved) (<here>)"]}
  - arguments: {per_serving: true}
    when: [costing]
    sentences: ["[how much|what about|what is that] <each>"]

cost_breakdown:
  - sentences:
      - "(what|which) [ingredient|part] (is the (most expensive|dearest|priciest)|costs [the] most) [ingredient|part|thing|bit] [(in|of) ({dish}|<here>)]"
      - "(break down|itemise|itemize) the (cost|price|costs|prices) [of ({dish}|<here>)]"
      - "[give me|what is] [a|the] (cost|price) breakdown [(of|for) ({dish}|<here>)]"
      - "(what|how much) does each (ingredient|thing|item) cost"
      - "why is (<here>) so (expensive|dear|pricey)"
  - when: [costing]
    sentences: ["break (it|that) down", "(itemise|itemize) (it|that)", "why so much"]
  - arguments: {unpriced: true}
    sentences:
      - "(what|which) [ingredients|ones] (has|have) no (price|prices)"
      - "(what|which) [ingredients|ones] (is|are) (unpriced|not priced)"
      - "(what|which) [ingredients|ones] (could|did) (you not|not you) price"

compare_dishes:
  - sentences:
      - "(what|which) (is|are|costs|would be) (cheaper|less|less expensive) to <make> {dish} or {other}"
      - "(is|are) {dish} cheaper to <make> than {other}"
      - "(is it|would it be) cheaper to <make> {dish} or {other}"

make_it_cheaper:
  - when: [offered, choosing, one dish offered]
    sentences: ["[(how can|how do|how could|can|could) <i>] (make|do) (<here>) [any|a bit|a little] (<cheaper>)"]
  - sentences:
      - "[(how can|how do|how could|can|could) <i>|lets|is there a way to] (<make>|do) (<here>) [any|a bit|a little] (<cheaper>)"
      - "[(how can|how do|how could|can|could) <i>|is there a way to] (bring down|cut|lower|reduce) the (cost|price) [of ({dish}|<here>)]"
      - "[(how can|how do|can) <i>] (bring|get) the (cost|price) down"
      - "(how|where) (can|could|do) <i> save [some] money [on ({dish}|<here>)]"
      - "[are there|what are] (any|some) cheaper (swaps|ingredients|substitutes|substitutions)"
      - "is there a cheaper (way to <make>|version of) ({dish}|<here>)"
    examples:
      - what could i swap to spend less on this recipe
      - this dish costs too much so what can i change
      - suggest some budget ingredients for it instead
      - i need this recipe to be easier on the wallet
      - how do i trim the grocery bill for this meal
      - give me a thriftier version of this dish
  - strict: true
    sentences: ["[(how can|how do|how could|can|could) <i>] <make> {dish} [any|a bit] (cheaper|less expensive|for less)"]
