rules:
  units: "units|measures|measurements|system|amounts|temperatures"
  always: "from now on|always|instead|please|in future"
  stove: "oven|cooker"
  usually: "usually|normally|always|generally|mostly|typically|only ever"

set_up:
  - sentences:
      - "set (me|us|yourself|my (kitchen|household|profile|preferences)) up"
      - "[start|run|do] [the] (setup|set up)"
      - "set up (my|our|the) (kitchen|household|profile|preferences)"
      - "(get to know|learn about) (me|us)"
    likely: [set me up]

set_units:
  - sentences:
      - "[remember [that]] [from now on] [(i|we) [<usually>|would]] (use|prefer|like|(cook|measure|work|think|weigh [things]) (in|with)) [the] [degrees] {measures} [<units>] [not {anything}] [<always>]"
      - "[from now on|always] (switch|change|go|go back|set [the|my] (<units>)|(switch|change) [the|my] (<units>)) to [the] {measures} [<units>] [<always>]"
      - "[from now on|always] (give me|i want|i would like|read|say|put) (everything|[the|all|my] (<units>|recipes)) in {measures} [<units>] [<always>]"
      - "always (use|give me) {measures} [<units>]"
      - "i (want|would like) [to use] {measures} [<units>] [<always>]"
      - "(my|our) (<stove>) (is in|uses|shows|is marked in|works in|is) [degrees] {measures}"
      - "(i am|we are) [on] {measures}"
      - "{measures} (<units>|from now on)"

set_oven:
  - sentences:
      - "[remember [that]] (i|we) (have|have got|use|cook with|got) [a|an] {oven} (<stove>)"
      - "[remember [that]] (my|our|the) (<stove>) (is|has|uses) [a|an] {oven} [<stove>|one]"
      - "(my|our|the) (oven's|cooker's) [a|an] {oven} [<stove>|one]"
      - "(it is|mine is) [a|an] {oven} (<stove>)"
      - "[always] use {oven} [oven] (temperatures|settings)"
  - sentences: ["(i|we) (do not have|have not got) a (fan|convection) oven", "(my|our) oven (does not have a fan|is not fan assisted)"]
    arguments: {oven: conventional}

set_head_count:
  - sentences:
      - "(there (is|are|will be|(is|are) going to be)|it (is|will be)) [just|only] [the] {people} of us (tonight|today|this evening|for (dinner|tea|supper) [tonight])"
      - "((i am|we are) [just|only] (cooking for|feeding)|we (are|will be)) {people} [people] (tonight|today|this evening)"
    when: [not cooking, not ordering]
    addressed: true
  - sentences: ["(we are|(i am|we are) cooking for) {people} [people]", "there (is|will be) {people} of us"]
    when: [choosing, not cooking, not ordering]

set_usual_servings:
  - sentences:
      - "[remember [that]] (i|we) (<usually>) (cook for|make|feed|serve|are) {people} [people|servings|portions|of us]"
      - "[remember [that]] (i|we) cook for {people} [people]"
      - "we are (<usually>) {people} [people] [(for|at) (dinner|meals|the table)]"
      - "there are (<usually>) {people} of us"
      - "there are {people} (of us|people) (in|at) [the|my|our|this] (house|household|family|home)"
      - "we are a (family|household) of {people}"
      - "always (cook|make [it|everything|recipes]|scale [recipes|everything]) (for|to) {people} [people|servings]"
      - "(set|change) [my|our|the] (usual|default) (servings|portions) to {people}"
  - sentences: ["there are {people} of us", "it is just the {people} of us"]
    when: [not cooking]
  - sentences: ["i (live|eat) (alone|on my own|by myself)", "i (<usually>) cook [just] for myself"]
    arguments: {people: one}

forget_setting:
  - {sentences: ["forget (my|our) (<units>)", "(use|keep|keep to) the (recipe's [own]|original) (<units>)"], arguments: {setting: units}}
  - {sentences: ["forget [about] (my|our) oven"], arguments: {setting: oven}}
  - {sentences: ["forget (my|our) [usual] (servings|portions)", "forget how many (i|we) cook for"], arguments: {setting: servings}}

recall_settings:
  - {sentences: ["(what|which) (<units>) (do (i|we) use|am i using|are (we|you) using)"], arguments: {setting: units}}
  - {sentences: ["(what|which) [(kind|sort|type) of] oven (do (i|we) have|have (i|we) got)"], arguments: {setting: oven}}
  - {sentences: ["how many [people] do (i|we) [<usually>] cook for"], arguments: {setting: servings}}
  - sentences: ["what are my (settings|preferences)"]

# Passing over one of the questions that set a household up.
"no":
  - sentences: &skip ["skip [it|that|this] [one|question]", "(next|next question|pass|none|nothing|not sure|i am not sure|i do not know)"]
    when: [after set_up, not cooking]
  - {sentences: *skip, when: [after set_units, not cooking]}
  - {sentences: *skip, when: [after set_oven, not cooking]}
