rules:
  portion: "{amount} [[of] [the] {food}]"
  into: "(in|into|to|as|for) [a] {unit} [oven]"
  convert: "convert|change|turn|switch|translate|put"
  comes_to: "[there] (is|are|in|to|per|make|make up|equal|equals|go into|would be|would i need for|do i need for) [there] [in]"

convert:
  - sentences:
      - "(how many|what (amount|number) of) {unit} <comes_to> <portion>"
      - "how many {unit} <comes_to> (a|an|one) {country} {amount}"
      - "how many {unit} of {food} <comes_to> {amount}"
      - "how many {unit} (is|are|would) <it> [be]"
      - "how many {unit} (does|do) <portion> (weigh|make|come to|hold)"
      - "(what|how much) (is|are|would) (<portion>|<it>|those|the {food}) [be] <into>"
      - "how much {food} [is <it>|do <i> need] in {unit}"
      - "(what|how much) (does|do) <portion> weigh [<into>]"
      - "what {unit} is (<portion>|<it>)"
      - "[how (do|can|would) (<i>|you)|how to] <convert> [from] (<portion>|<it>) <into>"
      - "(is there|what is) (a|an|the) [easy|quick|simple|best] way to <convert> [from] <portion> <into>"
      - "<portion> <into>"
      - "[tell me] (what|how much) <portion> (<into> (is|are|would be)|(is|are|would be) <into>)"
      - "<portion> (is|equals) (how many|what in) {unit}"
      - "(say|give me) <it> <into>"
    examples:
      - how many tablespoons would i get out of a quarter cup
      - how many grams does a cup of sugar come to
      - how many millilitres are there to a pint
      - i need two hundred grams of flour as cups
      - work out twelve ounces in grams for me
      - help me turn three pounds into kilos
      - what is the equivalent of half a litre in cups
      - what is the conversion between tablespoons and teaspoons
      - what is the formula for going from ounces to grams
      - show me a way of converting quarts to litres
      - how do cups compare with millilitres
      - how would you turn metres into yards
      - what is nine inches when measured in centimetres
      - how long is twenty centimetres in inches
      - what number of cups fills a quart
      - how many feet go into two metres
      - i only have a tablespoon how many make a third of a cup
      - my scales only do grams what is six ounces
      - my oven is in celsius what is four hundred fahrenheit
      - what gas mark do i need for two hundred degrees
      - what is gas mark five
      - how hot is gas mark seven
      - what is that for a fan oven
      - what would that be in metric
      - can i have that in cups instead
      - is a tablespoon the same as three teaspoons
      - i need a measurement conversion
      - i want to convert some units
  - sentences:
      - "[and|what about|how about] in {unit}"
  - sentences:
      - "[and|what about|how about] [in] {unit}"
      - "(and|what about|how about) [for|of] {food}"
    when: [after convert]
  - sentences: ["[can i (have|get)|give me|read me] (<it>|the (ingredients|amounts|quantities|list)) in {unit} [instead]"]
    when: [overview]
  - sentences: ["(what|how much|how big) is (a|one) stick of butter"]
    arguments: {amount: a stick, food: butter}
  # Once a step has been read out, this is about its temperature.
  - sentences: ["what {unit} is <it>"]
    when: [cooking, not overview]

nothing:
  - examples:
      - how many euros is twenty dollars
      - convert fifty pounds to yen
      - i lost ten pounds last month
      - it is going to be thirty degrees tomorrow
      - how many miles is it to the station
      - they converted the loft into a bedroom
