# Words by which a statement about the cooking is told from other talk.

# Past forms that do not end in -ed.
past: [beat, beaten, broke, broken, brought, cut, did, done, frozen, gone, ground, laid, left, let, lit, made, put, risen,
  set, split, spread, taken, threw, thrown, took, tore, torn]

adverbs: [all, already, also, both, completely, finally, fully, just, lightly, nice and, nicely, now, pretty, quite, well]

# Words for having finished, which could be said of any step.
finishing: "complete completed done finished good great passed prepared ready sorted care set fine perfect instructions look seem put"

# Said of food that has got to where a step takes it.
as_it_should_be: [done, ready, cooked, cooked through, enough, nice and, nicely, smooth, dissolved, melted, thickened, softened,
  browned, golden, tender, combined, mixed, blended, coated, incorporated, fluffy, risen, doubled, cooled, absorbed, reduced]

# A statement with one of these in it is no report of finished work.
unfinished: [or, all i have, all we have, next, not, never, "no", you, your, he, she, will, would, going to, about to, should, need, needs, want, must,
  have to, has to, think i, if, when, once, until, after, while, too, still, almost, nearly, barely, only, yet, halfway,
  half done, start, started, starting, began, beginning, instead, accidentally, wrong, forgot, forgotten, dropped, spilled,
  spilt, catching, mistake, accident, burnt, burned, burning, lumpy, curdled, stuck, ruined, yesterday, last, ago, before, myself, my finger, timer,
  supposed, meant to]

# A statement with one of these in it asks for something other than a check.
not_a_check: [timer, timers, alarm, instead, only, have got, i have, we have, left, more, another, extra, less, list, remind,
  can i, could i, may i, make it, people, servings, too, give me, repeat, tell me, start, else, ingredient, ingredients, calories, will, long time, a while]

# A question with one of these in it is about an amount, a time, a heat, a pan or a swap.
details: [duration, amount, quantity, weight, measurement, measurements, level, much, many, long, longer, how hot, how warm, what heat, temperature, degrees, all of, all the, whole, the rest, size,
  big, large, small, kind, type, instead, use, using, replace, enough, again, repeat, keep it, keep them, wait, until, still,
  said, mean, add more, some more, bit more, little more, extra]

# How someone opens who is giving instructions, as on a cooking show.
instructing: [your, could you, can you, you will, you can, you may, you need, you should, you have, you are, you want, you must, you could, are you,
  have you, did you, do you have, do you want, would you like, let me know, we will, we are going to, we need, make sure,
  do not forget, enjoy, the next step is, the first step is, the last step is, the final step is]

# How a cook opens who has taken the step in.
agreeing: [okay, alright, right, good, great, nice, perfect, cool, fine, lovely, thanks, thank you, got it, "yes", yeah, sure]

# Unless it is a question, talk asks to go on only if one of its words begins like one of these.
going_on: [next, follow, further, continu, proceed, "on", go, mov, start, begin, first, ready, set, step, instruct, tell, give, more,
  rest, lets, guide, walk, talk, teach, show, explain, learn, coming, forward, what]

# With one of these in the same breath, a question is not about moving on.
doubts: [not, but, too, still, yet, again, sorry, repeat, forgot, missed, accidentally, wrong, instead, or, if, while, go back, previous,
  meanwhile, meantime, burnt, burned, burning, lumpy, curdled, stuck, should i have, should we have]

# Questions in the recipe's words that no sentence or example fits. The first pattern that is found names the tool.
questions:
  when_done: '\b(know|tell|see|check|test|sure|notice)\b.*\b(ready|done|cooked|enough|time to|when to|al dente)\b|\b(okay|alright) (if|to) .*\bstop\b'
  how_long: '\bhow (long|many (minutes|hours|seconds)|much time|much longer)\b|\b(duration|timing)\b|\b(minimum|maximum|longest|shortest)\b.* for$|(?<!at )\b(a|the|any) ((?!whole|same|entire)\w+ )?time\b(?! to\b)'
  how_hot: '\b(temperature|how hot|(what|which) (\w+ of )?heat|how (low|high)|degrees?|(what|which) (level|setting)|too hot|hot enough|heat (up|down)|(up|down) the heat)\b'
  use_all: '^(?!(how|what)\b).*\b(i|we) (need to |have to )?\w+ (in )?(all|the (whole|entire))\b|^(do|does|should) .*\ball\b.*\b(together|at once|in one go)\b'
  how_much: '\bhow (much|many)\b(?! (more )?(times?|bits|steps))|\b(need|use|add) (much|many|a lot)\b|\b(amount|quantity|weight)\b|^(?!.*\b(pan|pot|bowl|dish|tray|tin|skillet|pieces|slices|balls|chunks)\b).*\b(how (big|large)|size)\b'
  which_kind: '^(what|which) (kinds?|types?|sorts?|variety) of (?!.*\b(heat|pan|pot|bowl|dish|tray|tin|foil)\b)'
  which_pan: '^(should|can|do) (i|we) (use|need|take an?) .*\b(pan|pot|bowl|dish|tray|tin|skillet)\b|^what .*\b(use to\b|(it|them) in$)|\b(tools?|utensils?)\b|\b(kind|type|size) of (\w+ )?(pan|pot|bowl|dish|tray|tin)\b|\b(pan|pot|bowl|dish|tray|tin) size\b'

# How a food is before a step, unless the step has one of the words on the left, and so may be what made it so.
starting_states:
  chop cut dice slice cube mince grate shred peel trim halve quarter crush prepare prep:
    [cut, chopped, diced, sliced, cubed, minced, grated, shredded, peeled, trimmed, halved, quartered]
  heat warm melt soften soak microwave cook fry saute sweat boil simmer steam poach bake roast grill brown leave let:
    [soft, softened, melted, warm, warmed, room temperature]
  cool chill refrigerate fridge freeze leave let: [cold, chilled]
  weigh measure: [weighed, measured]
  wash rinse drain clean: [washed, rinsed]
  open: [opened]

# Where a step has one of the words on the left, each on the right tells that the food has got there.
signs:
  tender: [falling apart, falling off the bone, pulling apart, soft]
  softened translucent soft wilted: [see through, clear, glassy, limp, cooked down, sweated down]
  browned golden seared sealed: [some colour, some color, a bit of colour, a good colour, coloured, colored, a crust, a nice crust]
  melted: [foaming, frothing, liquid]
  thickened: [coating the spoon, coating the back of the spoon]
  cooked: [flaking, opaque, white all the way through, white inside]
  cooled: [cool enough to hold, cool enough to touch, cool enough to handle, room temperature]
  combined: [come together]
