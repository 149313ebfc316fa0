# Whole words that are rewritten before anything is matched: slang, typing habits and the transcriber's own.
respellings:
  "can't": can not
  cant: can not
  cannot: can not
  "won't": will not
  "let's": lets
  let us: lets
  dont: do not
  didnt: did not
  whats: what is
  thats: that is
  im: i am
  ive: i have
  gonna: going to
  wanna: want to
  gimme: give me
  ok: okay
  uh-huh: mhm
  uh huh: mhm
  yeap: yep
  yea: yeah
  o.k.: okay
  all right: alright
  pls: please
  plz: please
  thx: thanks
  mins: minutes
  hasnt: has not
  havent: have not
  isnt: is not
  doesnt: does not
  hows: how is
  theres: there is
  wheres: where is
  theyre: they are
  dunno: do not know
  gotta: have to
  kinda: kind of
  allright: alright
  "someone's": someone is
  u: you
  nevermind: never mind
  goodnight: good night
  favorite: favourite
  favorites: favourites
  un-pause: unpause
  un-do: undo
  "timer's": timers

# After one of these, a noun's "'s" stands for "is".
states: [fine, better, al dente, at, that, a bit, a little, ripe, really, very, quite, stuck, in, "on", out, "off", up, all, not, too, still, nearly, almost, nice and, ready, done, gone, been, got, getting, going,
  heating, warming, preheating, melting, browning, thickening, resting, looking, running, starting, boiling, bubbling, foaming, simmering, sizzling, smoking, burning, sticking]

hesitations: [um, umm, uh, er, erm, hmm, hm, ah, uhm, ooh, mmm]

# Before one of these, "like" and "you know" say nothing: "for, like, ten minutes".
counting: [one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, fifteen, twenty, thirty, forty, fifty, ninety]

# Said before and after a request without changing it.
openings:
  [okay, alright, right, so, well, oh, whoa, wow, now, and, then, but, hey, hi, chef, sous, please, just, actually, sorry,
   great, good, cool, fine, lovely, brilliant, excellent, no problem, no worries, by the way, also, quickly,
   perfect, nice, awesome, thanks, thank you, cheers, got it, excuse me, wait, hang on, quick question,
   can you, could you, would you, will you, i wish to, can we, could we, go ahead and, go on then, i want you to, i need you to,
   i would like you to, would you mind, do you know, do you remember, i want to know, i need to know,
   i would like to know, i was wondering, i wonder, do you think, can i ask, could i ask, can i ask you, you need to, could i ask you, maybe, i need to ask, may i ask, any idea, kindly, and you, i would like you, i want you,
   tell me, remind me, let me know, anyway, listen, look, one more thing, hold on, just checking, just to check, out of interest,
   i thought it was, i thought you said, i forget, i forgot, i have forgotten, i can not remember, do you reckon, any chance you could, yo]
closings: [please, thanks, thank you, thanks a lot, cheers, for me, now, then, chef, okay, right now, will you, would you, could you, can you, exactly, sorry,
  actually, though, at all, by the way, anyway, mate, roughly, do you think, do you know, do you reckon, by any chance, or so,
  seriously, to be honest, like you said, as you said]

# Said within a request without changing it.
fillers: [just, quickly, maybe, actually, please, really, exactly, exact, also, now, kindly, roughly, approximately, even, on earth, the hell,
  the heck, basically, literally, honestly, definitely, ideally, normally, usually, technically, possibly, bloody, damn, blooming]

# Patterns for roundabout ways of speaking, and the plain way that sentences are written in.
roundabout:
  '(?:am|are|was|were) (i|we) (?:meant|supposed) to': 'should \1'
  '(is|are|was|were) ((?:it|they|that|this|the \w+(?: \w+)?)) (?:meant|supposed) to': 'should \2'
  '(?:am|are) (i|we) going to': 'will \1'
  '(?<!what )(?:do|will|would) (i|we) (?:want|need|have) to': 'should \1'
  'have (i|we) got to': 'should \1'
  '(?:am|are) (i|we) (?:okay|alright|allowed|able) to': 'can \1'
  '(?:is|would) it (?:be )?(?:okay|alright|fine|possible) (?:to|if i|if we)': 'can i'
  'is it (?:best|better|worth it) to': 'should i'
  '(?:could|may|might) (i|we)': 'can \1'
  '(for|in|with|on) (?:this|that) (?:one|bit|lot)': '\1 this'
  '(?:these|those)(?: ones)?$': 'them'
  '(?:chuck|bung|whack|stick|pop|throw)(?= (?:it|them|the|in)\b)': 'put'
  'can not find(?: any| the| my)?': 'do not have'
  'what(?: else)? (?:would|will|could) (?:work|do)(?: instead)?$': 'what can i use'
  'have not (?:got )?any': 'do not have any'
  '^(?:is|are) ((?!it |that |this |they )[\w ]+?) (?:just )?the same(?: thing)?$': 'can i use \1'
  'what (?:sort|type) of': 'what kind of'

# A request that ends in one of these is not over yet.
dangling:
  [a, an, the, my, our, some, and, or, but, for, to, of, from, with, without, about, into, at, by, than, if, called,
   named, set, add, make, cook, start a, go, take, how, how much, how many, what is, where is, can i, can you,
   could you, do i, should i, i, i am, i want, i need, i have, lets, do not, please, step, number, plus, another,
   instead of, cancel the, remind me, tell me, give me, so, because, when, until, is, are]

# These are whole requests, or the start of longer ones.
beginnings: [how much, how many, cancel, actually no, no wait, wait no, no no, no sorry, sorry no, i mean, i meant, actually]

# A question word after one of these is part of the same clause: "I know what to do".
leading_on: [know, knew, sure, see, saw, say, said, tell, told, ask, asked, wonder, wondered, forgot, forget, remember, check,
  me, you, him, her, us, is, was, of, for, at, about, "on", in, to, idea, matter, and, or, not]

# With no stop before it, one of these may still open a request: "the pasta's in set a timer".
commands: [give, make, set, add, put, cancel, stop, pause, remind, tell, read, go, say, can you, can we, carry, lets, start, skip,
  take me, repeat, undo, switch, hold on, hang on, where was, where were, time it, time that, move on, keep going]

# Where one request ends and another begins.
joints: [",", ".", and, then, also, plus, but]

# What a cook says before correcting a slip.
repairs:
  ["no", no no, no wait, no sorry, wait no, sorry, i mean, i meant, i said, no i said, no i mean, no i meant, actually,
   no actually, make that, no make that, actually make that, no make it, or rather, oops, sorry i mean, sorry i meant,
   scratch that, no no i said, no no i meant, wait i mean, wait i meant, no hang on, hang on no, no not that, wait make it,
   wait make that, actually make it, better make it, better make that, no i wanted, that is wrong, no that is wrong, that is not right, no that is not right]

# What may come before the figure that answers a question or puts a slip right.
before_a_figure: [make it, make that, set it for, set it to, it is, it should be, it says, the packet says, the pack says, the box says, the bag says,
  let me look, let me see, let me check, lets say, call it, go for, go with, lets go for, lets go with, lets do, but, for, to, the, about, do]

negations: [not, never, neither]
question_words: [how, what, which, where, when, why, who, for how, at what, in what, in which, is, are, does, should, shall]
auxiliaries: [am, was, were, do, did, can, could, may, will, would, must, has, have]
question_subjects: [i, we, you, they, there, it be, it need, it take, it hurt, that be, this be, these, those]

# In answer to a yes-or-no question, a statement with one of these in it is a yes or a no, unless it is negated.
agreement: ["yes", yeah, yep, yup, "true", truth, correct, is right, agree, agreed, affirmative, valid, accurate, absolutely,
  definitely, certainly, sure, of course, confirm, confirmed, positive, a fact, sounds good, sounds great, would love, would like that]
refusal: ["no", nope, nah, "false", untrue, wrong, incorrect, invalid, inaccurate, disagree, negative, negatory, mistaken,
  erroneous, a lie, pass, not the case, not so, not right]

# What turns a statement into a question.
tags: [right, correct, is that right, is that correct, you said, did you say, is it, is not it, was it, or, or what, is not that right, was not it, is there,
  are they, are not they, does it, does not it, do not i]
