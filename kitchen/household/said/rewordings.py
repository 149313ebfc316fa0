"""Roundabout ways of stating a need, and the plain way."""

import re

from kitchen.household.said.cues import DIETS

_NONE_OF_US = r"(?:no ?(?:one|body)|n(?:one|either) of us)(?: here| (?:in|at) (?:\w+ )?(?:house|family|home))?"
_ADVISED = (
    r"(?:the |my |our |his |her )?(?:doctor|gp|diet[ie][tc]ian|allergist|consultant|hospital)(?:'s| has| is)?"
    r" (?:told|advised|wants|asked|warned) (me|us|him|her|(?:my |our )?\w+)"
)
_TAKEN_ILL = (
    r"(?:swell\w*|closes? up|itch\w*|rash|hives|reacts?|reaction|sick|ill|wheez\w+|throws? up|vomits?|cramps|bloated)"
)
_WHENEVER, _TAKES = r"(?:when|whenever|if|after|every time|as soon as)", r"(?:eats?|ha(?:s|ve)|drinks?|touch(?:es)?)"
_GIVEN_UP = r"(?:not|never|no longer|stopped|(?:given|giving|gave) up)(?: really| ever)?"
_NOTHING_NAMED = r"(?=$| [.,]| (?:and|but|so|at|any ?more|these|this|now|tonight|for|until|because|either|though)\b)"
_TOO_YOUNG = r"\b(?:baby|toddler|newborn|little one)\b"
_ANYONE = r"(?:my |our |the )?\w+(?: in law)?"
REWORDINGS = tuple(
    (re.compile(pattern), plainly)
    for pattern, plainly in (
        (r"\b(?:i|we) (?:am|are) having (.+?) (?:over|round)\b", r"\1 is coming"),
        (r"\b(?:i|we) have (?:got )?((?:an?|my|our|some) \w+) (?:over|round)\b", r"\1 is coming"),
        (r"\b(an?|severe|bad|tree|pine) (?:not|knot) (?=allerg(?:y|ies)\b)", r"\1 nut "),  # as it is often heard
        (r"\bsul(?:f|ph)ates\b", "sulphites"),
        (r"(?:'s| is| am| are) (?:diabetic|pregnant|asthmatic|fussy|picky) and\b", ""),
        (r"^(?:neither|none) of us can\b", "we can not"),
        (rf"^{_NONE_OF_US} (eat|like|drink|touch)(?:e?s)?\b", r"we do not \1"),
        (rf"^{_NONE_OF_US} can (?=eat|have|stand)", "we can not "),
        (rf"^{_ADVISED} (?:not to|to not|never to) ", r"\1 must not "),
        (rf"^{_ADVISED} (?:to |(?=off ))", r"\1 must "),
        (r"\bmust (?:off|give up|drop|lay off|steer clear of|stop (?:eating|having))\b", "must avoid"),
        (r"^do not let (?:me|us) (?:cook|make|eat|use|buy)\b", "we do not eat"),
        (r"^(?:no|nothing with) (.+?)(?: in it)? for (my \w+|\w+)(?= , | (?:he|she) )", r"\2 can not have \1"),
        (r"^(?:i (?:need|want) to )?(?:add|note) an(?:other)? allergy for (.+)$", r"\1 has an allergy"),
        (r"^(?:update|change) (my(?: \w+(?='s))?|\w+(?='s))(?:'s)? allerg(?:y|ies)$", r"\1 has an allergy"),
        (r"\bit is not (?:me|i) (?:who|that) (?:is|am) (.+?)(?: ,)? it is (.+)$", r"i am not \1 , \2 is"),
        (r"\bit is not (.+?) (?:who|that) is (.+?)(?: ,)? it is (.+)$", r"\1 is not \2 , \3 is"),
        (r"\b(?:has|have|got)(?: got)? (?:cmp[ai]|a cow's milk protein allergy)\b", "is allergic to milk"),
        (r"\b(?:has|have|got)(?: got)? alpha gal(?: syndrome| allergy)?\b", "is allergic to red meat"),
        (r"\b(am|is|are) jains?\b", r"\1 vegetarian and do not eat eggs , onions , garlic , potatoes or carrots"),
        (r"\b(am|is|are|'s|and) (?:(?:an?|all|both|practi[sc]ing|strict|devout) )*muslims?\b", r"\1 halal"),
        (r"\b(am|is|are|'s) (?:an? )?hindus?\b", r"\1 not eating beef"),
        (rf"^(?!.*{_TOO_YOUNG})(.*\b{_GIVEN_UP} drink(?:s|ing)?){_NOTHING_NAMED}", r"\1 alcohol"),
        (
            r"\b(?:off the (?:booze|drink|alcohol)|on the wagon|sober|an? (?:non drinker|recovering alcoholic))\b",
            "teetotal",
        ),
        (rf"\b(an?|my|our) ({DIETS}|c[oe]{{1,2}}liac) (\w+) (?=is (?:coming|staying|visiting))", r"\1 \3 is \2 and "),
        (
            r"\b(?:vegetarian|veggie)(?: ,)? (?:but|though) (?:(?:i|we|he|she|they) )?(?:do |does )?eats? fish\b",
            "pescatarian",
        ),
        (r"\bdoing veganuary\b", "vegan this month"),
        (r"\b(?:doing|on) dry (?:january|july)\b", "teetotal this month"),
        (r"\b((?:given|giving|gave) up|cut(?:ting)? out) drinking\b", r"\1"),
        (r"\b(gr[eo]wn? out of|outgr[eo]wn?) (?:the|his|her|my) (.+?) one$", r"\1 the \2 allergy"),
        (r"\b(eats?) (\w+) (?:, )?but no (?=\w)", r"\1 \2 but not "),
        (
            r"^(?:always )?(?:keep|leave) (.+) out of (?:everything|all .+|(?:our|my) (?:food|meals|recipes))$",
            r"we do not eat \1",
        ),
        (r"^(?:add|put) (.+) (?:to|on) (?:the )?(.*?) ?(?:allergies|allergy list)$", r"\2 allergic to \1"),
        (
            r"^(?:remove|take|delete) (.+) (?:from|off) (?:the )?(.*?) ?(?:allergies|allergy list)$",
            r"\2 not allergic to \1",
        ),
        (
            r"^(?:no|we (?:do not|never) (?:have|allow|cook)) (.+) (?:in (?:this|our) (?:house|kitchen)|ever)$",
            r"we do not eat \1",
        ),
        (r"^no (.+) in the (?:house|kitchen)$", r"we do not eat \1"),
        (r"^no (.+) for (me|us|my \w+)(?:(?: ,)? please)?(?=$| , (?:it|they) )", r"\2 does not eat \1"),
        (r"\b((?:coming|staying|visiting)\b.*) no ([^,]+) for (?:him|her|them)$", r"\1 and does not eat \2"),
        (
            r"\b(?:can|must) not (?:have|eat) (.+?)(?: ,)? (?:or|otherwise) (?:else )?(?:i|he|she|they) "
            r".*\b(?:hospital|swell\w*|breath\w*|die|dies|epi ?pen|reaction|hives|rash)\b.*",
            r"is allergic to \1",
        ),
        (r"^(?:never|do not ever) (?:suggest|recommend|give me|offer)(?: (?:recipes|dishes))?", "i do not eat"),
        (
            r"^(.+?)(?: is| are|'s) (?:a no go|off limits|out|bad|dangerous|a problem) for (me|us|my \w+)$",
            r"\2 can not have \1",
        ),
        (r"\bi wish (.+?) (?:was|were|did) not\b", r"\1 is"),
        (
            r"^(?:i thought )?(.+?) (?:was|were) (allergic to .+?)(?: as a \w+)?(?: ,)?"
            r" but (?:\w+ (?:am|is|are) )?(?:not(?: any ?more| now)?|no longer)$",
            r"\1 is not \2",
        ),
        (
            rf"^(?!(?:will|would|does|do|can|could|what|is|people|you)\b)({_ANYONE})(?:'s)?(?: (?!not|never)\w+)*"
            rf" {_TAKEN_ILL}\b.* {_WHENEVER} (?:he|she|they) {_TAKES} (?!too\b)(.+)$",
            r"\1 is allergic to \2",
        ),
        (
            rf"^(?:i|my \w+|he|she)(?: (?!not|never)\w+)* {_TAKEN_ILL}\b.* {_WHENEVER} ({_ANYONE}) {_TAKES}"
            r" (?!too\b)(.+)$",
            r"\1 is allergic to \2",
        ),
        (
            rf"^{_WHENEVER} ({_ANYONE}) {_TAKES} (?!too\b)(.+?)(?: ,)? (?:i|my|he|his|she|her|they|their|it)"
            rf"(?: (?!not|never)\w+)* {_TAKEN_ILL}\b(?: \w+){{0,3}}$",
            r"\1 is allergic to \2",
        ),
        (r"^(.+) (?:is|are) (?:disgusting|gross|revolting|vile)$", r"i hate \1"),
    )
)
