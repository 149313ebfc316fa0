rules:
  dish: "it|this|that|[one|each] [of] (these|those|them)|each [one]|this (dish|recipe|meal)|the (dish|recipe|whole thing)|(a|one|each) (serving|portion|slice|piece|helping) [of (it|this)]"
  food: "[<the>] {food}|<dish>"
  much: "a lot of|lots of|loads of|much|many"
  facts: "(nutrition|nutritional|nutrient) [info|information|facts|value|values|content|data|breakdown]|nutrients|macros"

nutrition:
  - sentences:
      - "how (many|much) {nutrient} [on average|roughly] [is|are] [there] in (<food>)"
      - "how (many|much) {nutrient} (does|do|has|have|would) (<food>) (have|contain|got)"
      - "how (many|much) {nutrient} (is|are) (<food>)"
      - "how (many|much) {nutrient} [is it|is this|is that] [(per|a|in a|in each) (serving|portion|person)]"
      - "[(what is|what are|give me|look up)] [the] [(number|amount) of] {nutrient} [count|content] (in|of|for) (<food>)"
      - "(<food>) (has|have|is|are|contains) how (many|much) {nutrient}"
      - "(is|are) (<food>) (high|low|rich) in {nutrient}"
      - "(is|are) there (<much>) {nutrient} in (<food>)"
      - "(does|do|has|have) (<food>) (have|got|contain) (<much>) {nutrient} [in (it|them)]"
    examples:
      - how many calories would two slices of toast be
      - roughly what does a bagel come to in calories
      - an avocado is how many calories
      - calories for a hundred grams of cheddar
      - i am counting calories so what is a croissant
      - what would the calorie total be for a bowl of porridge
      - how fattening is this
      - about how many calories should i reckon on for a samosa
      - how many calories are there typically in a sausage roll
      - what is the likely calorie count of a cream cake
      - the total calories that a serving of fried rice contains
      - a pancake with syrup has how many calories
      - in a single scone how many calories are there
      - what does one portion work out at in calories
      - find the calorie figure for a glass of orange juice
      - if i have a brownie how many calories is that
      - give me a calorie estimate for salmon
      - how much protein would i get from lentils
      - what is the carb count on a baked potato
      - grams of fat in a tablespoon of mayonnaise
      - is there a lot of protein in tofu
      - i wonder what the caloric value of a mango is
  - sentences:
      - "[(what is|what are|give me|look up|show me|read me)] [the] (<facts>) (in|of|for|on|about) (<food>)"
      - "(what is|what are|give me) the (<facts>)"
      - "[all|more] about the (<facts>) (in|of|for) (<food>)"
      - "how (healthy|nutritious|unhealthy) (is|are) (<food>)"
      - "how (healthy|nutritious) (<food>) (is|are)"
      - "(if|whether) (<food>) (is|are) (healthy|nutritious)"
      - "is it healthy to (eat|drink|have) (<food>)"
      - "(is|are) (<food>) (healthy|nutritious|unhealthy|good for (me|you)|bad for (me|you))"
    examples:
      - break down the nutrition in a bagel for me
      - what nutrients do i get from broccoli
      - i am curious about the nutritional value of almonds
      - pull up nutrition details on sweet potatoes
      - what does the nutrition label say for yogurt
      - would you call lasagne a healthy meal
      - are sausages a healthy thing to eat
      - what are the macros for a serving
      - nutritionally what is in a burrito
      - i would like some nutritional information about hummus
      - how good for you is oatmeal
      - which nutrients does salmon have
      - what kind of nutrients does a glass of soy milk contain
      - might a burrito be healthy
      - read out the nutrition facts on peanut butter
  - sentences: ["(is|are) (<food>) [very|really] (fattening|calorific)", "how (fattening|calorific) (is|are) (<food>)"]
    arguments: {nutrient: calories}
  - sentences:
      - "how much (sugar|salt) [is] [there] in (a|an) [can of] {food}"
      - "is there (<much>) (sugar|salt) in (<food>)"
      - "(is|are) (<food>) (high|low) in (sugar|salt)"
    arguments: {nutrient: sugar or salt}
    when: [not cooking]

compare_nutrition:
  - sentences:
      - "(which|what) (has|have) [got] (more|less|fewer|the most) {nutrient} {food} or {other}"
      - "((is|are) {food} or {other} (healthier|more fattening)|(which|what) is (healthier|more fattening) {food} or {other})"
      - "(does|do) {food} have (more|less|fewer) {nutrient} than {other}"
      - "(is|are) there (more|less|fewer) {nutrient} in {food} (or|than) [in] {other}"

nothing:
  - examples:
      - i burned three hundred calories at the gym
      - i really should eat more healthily
      - how many calories does running burn
      - is my cat healthy
