"""The words around a cue: verbs, denials, questions and asides."""

import re

from kitchen.household.said.cues import DIETS

_VERB = (
    r"am|is|are|'s|was|were|be|been|being|has|have|had|got|do|does|did|will|might|may|could|seems?|used|to|developed"
    r"|become|became|gone|went|going|turned|keeps?|follows?|following|eats?|eating|suffers?|from|diagnosed|with|as|on"
    r"|out ?grown|outgrew|grown|grew|out of|stopped|lost|needs?|stays?|sticks?"
    r"|(?:(?<=of )|(?<=grown )|(?<=grew ))(?:his|her|my|the|that)"
)
_DEGREE = r"severe|serious|mild|slight|bad|dead|death|high|extreme|strict|complete|total|most|full|recent|terrible"
_ADVERB = (
    r"not|no|never|neither|longer|an?|any|also|both|all|only|just|now|still|very|quite|super|bit|little|too|really|truly"
    rf"|always|(?!emily|kimberly|beverly)\w{{5,}}ly|(?:{_DEGREE})(?:ly)?|life threatening|epi ?pen|known|new|food|other"
)
LEAD = re.compile(rf"(?:(?:^| )(?:{_VERB}|{_ADVERB}))+$")
KEEPS_TO = re.compile(r"\b(?:am|is|are|be|been|being|keep|eat|go|went|turned|bec[ao]me|follow|on|stay|stick)|'s| an?$")
DENIED = re.compile(
    r"\b(?:not(?! only| just)|never|neither|no longer|(?:has|have|got|is) no|used to"
    r"|out ?grown|outgrew|gr\w+ out|stopped|lost)\b"
)
NOBODY = re.compile(r"\b(?:no ?(?:one|body)|n(?:one|either) of us)\b")
NO_OTHERS = re.compile(r"\bno ?(?:one|body) else\b.*|\b(?:no|not have any) (?:other|more) (?:food )?allerg.*")
GONE = re.compile(r"(?:is|has|have|are) (?:gone|over|cleared up)(?: away)?(?: now)?$")
TOLD_TO_FORGET = re.compile(
    r"(?<!not )(?<!never )\b(?:forget|remove|delete|clear|erase|drop|cancel)(?: that| about| all| all of)?(?: the)?$"
    r"|\b(?:i do not think|it is not true)(?: that)?$"
)
ASKS = re.compile(
    r"(?:^|, |\b(?:what|which|who|why|how) )(?:am|is|are|do|does|did|can|could|was)$"
    r"|(?<!sure )(?<!know )\b(?:if|whether)(?: you)?$"
    r"|^(?:would|will|is|are|could|might) [^,]* (?:for|suit|give|hurt|affect)$"
)
OPENS_A_QUESTION = re.compile(r"(?:who|what(?: \w+)?|which \w+) (?:am|is|are|has|does|do)\b(?! for| there)|who$")
AFFECTED = re.compile(
    r"(?:makes?|made|gives?|gave|brings?|brought|sends?|sent|puts?|\w+ kill|.*agrees? with|upsets?)"
    r" ((?:my|his|her)(?= (?:lips|mouth|tongue|throat|face|skin|eyes))|(?:my |our )?\w+)"
)
LIKEWISE = re.compile(
    r"\b(?:so|as|neither|nor) (?:is|are|am|does|do|has|can) (?P<who>[\w ']+?)(?= ,| and |$)"
    r"|(?:\band|,) (?P<too>[\w ']+?) (?:is |are |am )?(?:too|as well)$"
)
ELIDED = re.compile(
    r"(?:\band|\bbut|,) (?P<who>(?:my |our |the )?\w+)(?: is| am| are)?(?: not)? to (?=\w)"
)  # "and my son to eggs"
FOR_WHOM = re.compile(r"(?:for|to|from) (?P<who>.+?)(?: 's \w+| (?:profile|list|allergies))?$")
WHO = re.compile(r"(?<=\w)(?: ,)? who(?= (?:is|are|has|have|can|does|do|hates?|must)\b)")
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
_ANYONE = r"(?:my |our |the )?\w+(?: in law)?"
# Roundabout ways of saying it, and the plain way.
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
        (rf"\b({_GIVEN_UP}) drink(s|ing)?{_NOTHING_NAMED}", r"\1 drink\2 alcohol"),
        (
            r"\b(?:off the (?:booze|drink|alcohol)|on the wagon|sober|an? (?:non drinker|recovering alcoholic))\b",
            "teetotal",
        ),
        (rf"\b(an?|my|our) ({DIETS}|c[oe]{{1,2}}liac) (\w+) (?=is (?:coming|staying|visiting))", r"\1 \3 is \2 and "),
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
ASIDE = re.compile(
    r"""\b(?:
      (?: (?:do\ not|never)\ forget | remember | (?:make\ a\ )?note | (?:just\ )?so\ you\ know | you\ should\ know
        | (?:bear|keep)\ in\ mind | be\ (?:aware|careful) | (?:it\ )?turns\ out | (?:the|my|our)\ doctor\ (?:says|said)
        | i\ (?:think|believe|said|mean|meant|forgot\ to\ (?:say|mention|tell\ you))
        | (?:i|we)\ (?:have\ )?(?:just\ )?found\ out
      )(?:\ that)?
      | (?:i|we)\ have(?:\ got)?$ | there(?:\ is)?$ | ^add$ | ^it\ is$ | for\ the\ record | fyi | heads\ up
      | (?:in\ (?:the|this|our)\ )?(?:house|household|home|family) | by\ the\ way | from\ now\ on | these\ days
      | any\ ?more | after\ all | as\ well | diet | and | but | n?or | so | also | too | no | yes | oh | okay | wait
      | sorry | actually | please | now | though | however | because | plus | again | either | both | food
    )\b | ,""",
    re.VERBOSE,
)
REQUEST = re.compile(
    r"\b(?:what|how|which|where|when|can|could|should|lets|make|cook|add|put|set|start|stop|cancel|next|back|repeat"
    r"|read|find|suggest|surprise|give|show|tell|order|remind|use|swap|plan|want|need|something|anything|recipes?"
    r"|(?<!for )(?:dinner|lunch|breakfast)|dessert|dish|meal|is (?:it|this|that|there)|does)\b"
)
