rules:
  food: "[the|my|a|an|some|this|these] {food}"
  kept: "in (a|an) [airtight] (tin|jar|box|tub|container)|in (the|a|my) {place}|(at|on the) {place}|{place}"
  spoil: "(before|until) (it|they) {anything}"
  safe: "safe|safe to eat|done|cooked|okay|ready"
  inside: "internal|safe|core|inside|safe internal|minimum"

safe_temperature:
  - sentences: &inside
      - "[what is] [the|a] (<inside>) [cooking] (temperature|temp) [(for|of) <food>]"
      - "[at] what [<inside>] (temperature|temp) (is|are) (<food>|it) (done|safe|cooked|cooked through|safe to eat) [at]"
      - "what (<inside>) (temperature|temp) (should|does|do|must) (<food>|it) (be|reach|need|need to be|get to)"
      - "what (temperature|temp) (should|does|do|must) <food> [need to|have to] (reach|get to|get up to|hit|be inside|be in the middle|be cooked to)"
      - "how hot (should|must|does|do) (<food>|it) (be|need to be|have to be|get) (inside|in the middle)"
      - "what (temperature|temp) is [medium] (rare|well done|medium) [inside|in the middle]"
      - "(is|are) (<food>|it|they) <safe> at {reading}"
      - "the (thermometer|probe) (says|reads|is (at|showing|reading)) {reading}"
      - "is {reading} (<safe>|[hot] enough) [for <food>]"
      - "(<food>|it|the thermometer) (is|are|reads|says) [at|reading] {reading} [inside|in the middle] (is (it|that)|are they) (<safe>|[hot] enough)"
    examples:
      - what should the meat thermometer read for turkey
      - how many degrees in the centre before pork is safe
      - what reading on the probe means the chicken is cooked
      - to what temperature do i cook burgers so nobody gets ill
      - is sixty degrees inside safe for salmon
  - {sentences: *inside, when: [cooking]}

keeping_time:
  - sentences:
      - "how (long|many days) (does|do|will|would|can) (<food>|<it>) (keep|last|stay (good|fresh)|be kept|be stored|stay|sit) [for] [<kept>] [<spoil>]"
      - "how (long|many days) (can|could|should) (i|we|you) (keep|store|leave|have) (<food>|<it>) [for] [<kept>] [for] [<spoil>]"
      - "how (long|many days) (is|are) <food> (good|safe|okay) [for] [<kept>] [for]"
      - "[{anything}] <food> [has been|have been|that has been|sitting] in (the|my) {place} (since|for) {anything} (is it|are they|can <i>|should <i>) [still] (safe|okay|good|fine|eat|use) [{anything}]"
      - "can (i|we|you) (keep <food> <kept>|leave <food> (in|on|at) [the|a|my] {place})"
      - "how (<should> (i|we|you)|to) (store|keep) (<it>|them|these|[the] leftovers)"
      - "(does|will|do) (it|this|they|these) keep [well]"
      - "[what is] [the] shelf life (of|for) <food> [<kept>]"
      - "when (does|do|will) <food> (expire|go (off|bad)|spoil)"
      - "([how long] can (i|we|you)|is it (okay|alright|safe|possible) to) {place} (<food>|<it>) [for]"
      - "(does|do|will) (<food>|<it>) {place} [well|okay|alright]"
    cues: ['^(how|where) (do|should|to) (i |you |we )?store (?P<food>\w+( \w+){0,2})$']
    food_cues: ['\b(go(es|ne)? (bad|off)|spoil\w*|expir\w+|shelf life|still (good|okay|safe|fresh|edible))\b']
    examples:
      - is the soup from three days ago still okay to eat
      - this salmon has been in the fridge since the weekend is it safe
      - i opened the cream last week can i still use it
      - would week old rice make me ill
      - how many days have i got before the mince turns
      - has my yogurt gone off by now
      - when is the butter going to be past it
      - how long until an opened jar of pesto goes bad
      - what sort of expiry does bacon have
      - what would the expiration date be on sour cream
      - sausages go off after how many days
      - lettuce stays fresh in the fridge for how long
      - what is the longest i could leave lasagne in the refrigerator
      - for how long is it okay to leave cooked fish in the fridge
      - how long can soup be in the fridge and still be good
      - how much time have i got until the frozen prawns go bad
      - how long should i expect a cabbage to stay good
      - i put some meatballs in the fridge on wednesday are they safe to eat
      - there has been a quiche in my fridge since last week can i eat it
      - would it be okay to eat noodles that were made on sunday
      - am i going to get food poisoning from last week's chilli
      - do you reckon the ham i bought ten days ago is still good
      - is the takeaway from the other night still edible
      - has the rice i cooked on tuesday gone bad
      - how long before bread is no longer any good
      - is it too late to eat the steak in the back of the fridge
      - at what point do i have to throw out leftover turkey
      - how many months is mince good for in the freezer
      - does cheese spoil in the refrigerator after two weeks
      - how soon do strawberries spoil
      - what is the longest sausages can stay frozen
      - are these mushrooms from thursday still any good
      - how long before the ham expires
      - by when should i use up the turkey
      - what is the use by time on opened hummus
      - i left the stew out overnight can we eat it
      - can i still eat the curry that has sat in the refrigerator for five days
      - how long is it safe to store lamb in the freezer
      - is there a limit to how long cake can be refrigerated

  - {sentences: ["can (i|we|you) leave <food> {place}"], when: [not cooking]}
