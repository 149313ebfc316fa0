# A recipe from start to finish. It needs TheMealDB's Carrot Cake in the cookbook.
voice: john
beats:
  - say: Chef, let's make carrot cake.
    must: {recipe: Carrot Cake, step: 0, reply: [carrot cake, ingredients]}
  - say: Chef, what are the ingredients?
    must: {step: 0, reply: [vegetable oil, flour]}
    must_not: {reply: butter}  # the last of twelve: they come a few at a time
  - say: Chef, go to step one.
    must: {step: 1, reply: preheat}
    must_not: {reply: gas}
  - say: Next.
    must: {tools: [next_step], step: 2}
  - say: Okay, what do I do now?
    must: {tools: [next_step], step: 3}
  - say: Go back.
    must: {step: 2}
  - say: Say that again.
    must: {tools: [repeat], step: 2}
  - say: How much flour do I need?
    must: {step: 2, reply: four hundred grams}
  - say: How many eggs?
    must: {step: 2, reply: five}
  - say: Did you remember to ring your sister about Sunday?
    voice: cori
    silence: true
  - say: I'll try that next time.
    silence: true
  - say: Where was I?
    must: {step: 2}
  - say: Go to step four.
    must: {step: 4}
  - say: Undo that.
    must: {tools: [undo], step: 2}
  - say: What comes after this?
    must: {step: 2}
    must_not: {tools: next_step}
  - say: Next step and set a timer for five minutes.
    must: {tools: [next_step, start_timer], step: 3, timers: [{seconds: 300}], reply: five minutes}
  - say: Set a cake timer for an hour and a quarter.
    must: {step: 3, timers: {label: cake, seconds: 4500}}
  - say: How long is left on the cake timer?
    must: {step: 3, reply: [hour, fourteen|fifteen]}
    must_not: {tools: start_timer}
  - say: Cancel the five minute timer.
    must: {timers: [{label: cake}]}
  - say: Set a butter timer for ten seconds.
    must: {timers: {label: butter, seconds: 10}}
  - wait: 10
    must: {heard: "", reply: butter}
  - say: Stop.
    must: {tools: [stop], step: 3, timers: [{label: cake, seconds: 4500}]}
  - say: We should get the car looked at before the weekend.
    voice: cori
    silence: true
  - say: Next step.
    must: {tools: [next_step], step: 4}
  - say: Go to the last step.
    must: {recipe: Carrot Cake, reply: [last|final, icing]}
  - say: Cancel the cake timer.
    must: {timers: []}
  - say: Chef, stop cooking.
    must: {recipe: null, step: null}
