#include <array>

#include "tester/statement/phrases.hpp"

namespace quod::format {

namespace {

// clang-format off
constexpr auto english_phrases = std::to_array<Phrase>({
    // Queries that depend on earlier ones.
    {R"(^ ⟨"(\d)[^⟩]*⟩ : (?:insert|add) # (?:into|to) # \. it is guaranteed that ~ is not (?:yet )?in ~ )", " ", "query \\1 adds a new \\2 to \\3", "`1 x`: Add x to S. It is guaranteed that x is not in S."},
    {R"(^ ⟨"(\d)[^⟩]*⟩ : (?:remove|delete|erase) # from # \. it is guaranteed that ~ is in ~ )", " ", "query \\1 removes \\2 from \\3", "`2 x`: Delete x from S. It is guaranteed that x is in S."},
    {R"(^ ⟨"(\d)[^⟩]*⟩ : print [^.]*\. it is guaranteed that # is not empty )", " ", "query \\1 needs at least 1 in \\2", "`3`: Print the largest value. It is guaranteed that S is not empty."},

    {R"(^ (?:in other words|that is|formally|i \. e \.) , [^«]*$|^.* (?:under (?:the |these )?(?:given )?(?:cons?traints|conditions)|constraints (?:of this problem )?(?:guarantee|ensure)|follows from the constraints) [^«]*$)", " here ", "", "Under the given constraints, it is guaranteed that an answer exists."},
    {R"(( guarantee\w* .*?) (?:[,;:(] )(?:that is|i \. e \.|in other words|it means that|this means that|which means|formally) .*)", "\\1 ", "", "It is guaranteed that N > 0, which means that someone is there."},
    {R"(^ (?:in|for) (?:the |some |at least )*(?:tests|test ?cases|subtasks?|test groups?|of those) (?:, )?(?:\w+ )*worth .*|^ (?:the )?(?:input )?limitations for getting .*|^ you will get [^«]*$)", " here ", "", "In tests worth 30 points, N <= 3."},
    {R"(^ (?:we|you|one|it) can (?:be )?(?:show|prove)\w* (?:, )?that [^«]*$)", " here ", "", "Input: We can show that any correct test has an answer."},
    {R"( (?:increasing|decreasing) (subsequences) | (?:can|may) be (?:located|placed|situated) [^.;]*| \( (?:the )?length of ~ \))", " freely \\1 ", "", "Input: Lamps can be located at the same point."},
    {R"( (?:in|for) (?:the |all )?(?:operations|queries) of the [a-z ]* types ([.;]))", " \\1", "", "It is guaranteed that 1 <= x <= 9 in operations of the first two types."},
    {R"( that [a-z™ ]*? (forms? an? (?:\w+ )*(?:graph|tree) ))", " that \\1", "", "It is guaranteed that the network of old and new roads forms a tree."},
    {R"( (?:the )?(?:\w+ )?(?:system|network|city|country|map) (?:is|was) (?:originally |initially )?connected[a-z ]*)", " graph is connected ", "", "The road system is connected."},
    {R"( (?:uppercase|capital|lowercase) (?:latin |english )?(letters ‹[A-Za-z], ?[A-Za-z][,›]))", " \\1", "", "S consists of uppercase letters L, R and U."},
    {R"( (sum of (?:all )?~) over all (?:vertices|nodes|\w+ ~) )", " \\1 ", "", "The sum of S_i over all vertices is at most 9."},
    {R"(^ (?:\( )?(?:usaco|noip?|ioi|coci|by|translat\w+|source) [^«]*$|^ additional constraints? on the input : $|^ \( added [^)]*\))", " here ", "", "USACO Training Section 1.2"},
    {R"( (?:is|are) (?:non-?empty|not empty) (?:and )?([^s]|$))", " freely \\1", "", "Input: All strings are non-empty."},
    {R"( (?:always )?holds? ([,.;]|$))", " \\1", "", "It is guaranteed that 1 <= N always holds."},
    {R"( \( (over all [^()]*?)(?: and all ~)? \))", " \\1", "", "The sum of N (over all test cases) is at most 9."},
    {R"( in all ~ (?:given )?test cases )", " over all test cases ", "", "The sum of N in all t given test cases is at most 9."},
    {R"( (?:the )?graph (?:given in the input|defined by ~|formed by [a-z ]*?) is )", " graph is ", "", "The graph given in the input is simple."},
    {R"(^ ‹[GT]› (is|has) )", " graph \\1 ", "", "G is connected."},
    {R"( (?:the )?‹(\d)› -?(?:th|st|nd|rd) (type|kind) )", " type ‹\\1› ", "", "There is at least one event of the 4-th type."},
    {R"( one or more (‹[ij]›))", " at least ‹1› \\1", "", "There is one or more i such that P_i = 3."},
    {R"( there exists (‹[ij]›))", " there exists an \\1", "", "There exists i such that A_i > 0."},
    {R"( (?:for|in) all (?:queries|operations) of the \w+ (?:type|kind) ([,.;]))", " \\1", "", "0 <= x for all queries of the first kind."},
    {R"( (?:the )?first digit (?:of [a-z ]*?)?(?:does not equal|is not) (?:zero|‹0›))", " has no leading zeros", "", "Input: It is guaranteed that the first digit of the number is not zero."},
    {R"( (?:a )?(?:character|letter) ‹([A-Z])›)", " ⟨\"\\1\"⟩", "", "S contains exactly one character T."},
    {R"( contains all of ⟨)", " contains at least ‹1› ⟨", "", "S contains all of \"A\", \"B\" and \"C\"."},
    {R"( (?:the )?length of # is (even|odd) )", " ", "|\\1| is \\2", "The length of S is even."},
    {R"( is not a multiple of #)", " ", "$it is not a multiple of \\1", "K is not a multiple of 7."},
    {R"( (permutations? of) ‹\{ ?([^›{}]*(?:\{[^{}]*\})?) ?\}›)", " \\1 ‹\\2›", "", "P is a permutation of $\\{1, 2, \\dots, N\\}$."},
    {" (all|any|every|possible) permutations ", " \\1 orders ", "", "Input: You should try all permutations of the cards."},
    // Words that say nothing, and spellings.
    {R"( \( (inclusive(ly)?|both inclusive|without (the )?quotes|quotes for clarity|possibly empty|in this order|‹\|\w+\|› (is|denotes) the length of [^)]*) \) )", " ", "", "N is between 1 and 9 (inclusive)."},
    {" (, )?(inclusive(ly)?|respectively|correspondingly|(single-)?space-separated|space separated|separated by (a |single |a single )?spaces?|english|latin|pairwise|mutually|also|additionally) ", " ", "", "S consists of lowercase English letters."},
    {" (doesn't|does not|do not|don't|won't|will not|must not|cannot|can't) exceed | not exceeding | (no|not) (more|greater|larger|longer|bigger|higher) than | (less|smaller) than or equal to | up to ", " at most ", "", "N does not exceed 5."},
    {" (no|not) (less|fewer|smaller|shorter) than | (greater|larger|more) than or equal to ", " at least ", "", "N is not less than 5."},
    {" (not necessari?l?y|not guaranteed to be|(do not|don't|does not|doesn't|need not|may not|might not) (have to |necessarily )?be|(can|may|might) (be|coincide|repeat)) (all )?(distinct|different|unique|sorted|connected|equal|the same|simple|in (any|arbitrary) order)[^,.;()]*", " freely ", "", "A is not necessarily sorted."},
    {" (can|may|might|could) (coincide|overlap|intersect|repeat|be repeated|be equal|be the same)[^,.;()]*", " freely ", "", "Input: The points may coincide."},
    {R"( (?:either |of the form |of the format )*⟨"[^" ]+ [^⟩]*⟩(?: or ⟨"[^" ]+ [^⟩]*⟩)*)", " format", "", "Input: Each line is either \"1 k x\" or \"2 k\"."},
    {" (is|are|equals?|be|to) ⟨[^⟩]*⟩ (, )?(if|when|then|otherwise) | (if|otherwise) [^⟨.]* (is|equals?|to) ⟨[^⟩]*⟩", " if ", "", "Input: A cell is \"#\" if it has a wall."},
    {" ⟨[^⟩]*⟩ ((is|for) (an?|the)|denotes|means|represents|indicates|stands for) ", " means ", "", "Input: In each line \".\" is a floor."},
    {" (size|length|number|order|number of elements) (of|in) (the |a |each |given |initial )*permutations? ", " size ", "", "Input: The line contains n, the length of the permutation."},
    {" (not guaranteed that|it is possible that|pay attention|(can|may) (differ|be repeating))[^.;]*", " freely ", "", "Input: It is not guaranteed that x is less than y."},
    {"^ # (.*) , and so (?:is|are) #", " ‹\\1 & \\3› \\2", "", "A is prime, and so is B."},
    {R"(«([^»]*)[;,] ?(\w+)» (is|are) (an? )?(even|odd|prime|divisible|multiple|power) )", "«\\1» ; ‹\\2› \\3 \\4\\5 ", "", "Input: The line contains n (3 ≤ n ≤ 9; n is odd)."},
    {R"( \( i \. e \. [^()]*\)| , where ‹\|[^›]*›[^.]* (is|are|denotes?) the lengths? of [^.]*)", "", "", "1 <= |S| <= 9, where |S| is the length of S."},
    {" (multiple|several) \\w+ (may|can) connect[^.;]*| is not (bounded|limited) ", " freely ", "", "Several roads may connect the same towns."},
    {" (will |can )?(not|never) be more than one | (no|not) more than one ", " at most one ", "", "There will not be more than one road between two towns."},
    {" no other (characters|symbols) (besides|except|than|but) ", " only ", "", "S contains no other characters besides \"a\"."},
    {" (there |the graph |it )(can|may|might|could) (be|contain|have) [^.;]*|(multiple edges|self-loops|loops)[^.;]* (are|is) (allowed|possible) ", " freely ", "", "There may be multiple edges."},
    {" (number|amount|count) of (distinct|different|unique) ", " number of ", "", "Input: The first line contains n, the number of distinct colours."},
    {" (one or )?(multiple|several|more) (independent )?(test ?cases|tests|queries) ", " test cases ", "", "Input: Each test contains multiple test cases."},
    {" (lower|upper)[- ]case ", " \\1case ", "", "S consists of lower-case letters."},
    {" self[- ]?loops? | loops? ", " selfloops ", "", "The graph has no self-loops."},
    {" (multiple|parallel|double|duplicate|repeated) (edges?|roads?|arcs?) | multi-?edges? ", " twins ", "", "The graph has no multiple edges."},
    {" non[- ]?(decreasing|descending) ", " nondecreasing ", "", "A is non-decreasing."},
    {" non[- ]?(increasing|ascending) ", " nonincreasing ", "", "A is non-increasing."},
    {" (exactly|at least|at most) one ", " \\1 ‹1› ", "", "S contains exactly one \"a\"."},
    {" (exactly|at least|at most) two ", " \\1 ‹2› ", "", "S contains exactly two \"a\"."},
    {" (exactly|at least|at most) three ", " \\1 ‹3› ", "", "S contains exactly three \"a\"."},
    {" at most four digits ", " at most ‹4› digits ", "", "X has at most four digits after the decimal point."},
    {" (exactly|at least) once ", " \\1 ‹1› times ", "", "\"a\" appears exactly once."},
    {" (contains?|has|have|of|are|is|with) exactly (?:~|[a-z]+) (\\w+ )?(lines?|integers?|numbers?) ", " \\1 \\3 ", "", "Input: The next line contains exactly n integers."},
    {R"(‹([^›]*[A-Za-z][^›]*)› (?:, )?and ‹([A-Za-z|(][^›]*)› (?:(is|are|have|has|consists?|contains?|satisfy|over|across|in|[(:,.]) ))", "‹\\1 & \\2› \\3 ", "", "N and M are even."},
    {R"((between|from) ‹([^›]*) \x26 ([^›]*)›)", "\\1 ‹\\2› and ‹\\3›", "", "K is between N and M."},

    // Reals.
    {" (?:with |given with |given to |has |have |to )?at most # (?:digits after the decimal point|decimal places|decimal digits|decimals) ", " ", "$it is a real with at most \\1 decimals", "X is a real number with at most 2 decimal places."},
    {" (?:with |given with |given to |has |have |to )(?:exactly )?# (?:digits after the decimal point|decimal places|decimals) ", " ", "$it is a real with \\1 decimals", "X is a real number with 2 digits after the decimal point."},
    {R"( (?:there is |there will be )?at least ‹1› (?:& (?:quer|operation)\w*|(?:quer|operation)\w* (?:of (?:the )?type )?&))", " ", "count of (query = \\1\\2) >= 1", "There is at least one \"ASK\" query."},

    // Characters.
    {" (?:characters |letters )?(?:between |from )?‹([aA]) ?- ?([zZ])›", " ⟨\"\\1\" to \"\\2\"⟩", "", "S consists of characters a-z."},
    {" (lowercase|small) (and|or) (uppercase|capital) (letters?|characters?|alphabets?) | (uppercase|capital) (and|or) (lowercase|small) (letters?|characters?|alphabets?) ", " ⟨lowercase letters and uppercase letters⟩ ", "", "S consists of lowercase and uppercase letters."},
    {" (lowercase|small) (alphabetic(al)? )?(letters?|characters?|alphabets?( letters)?) ", " ⟨lowercase letters⟩ ", "", "S consists of lowercase letters."},
    {" (uppercase|capital|big|large) (alphabetic(al)? )?(letters?|characters?|alphabets?( letters)?) ", " ⟨uppercase letters⟩ ", "", "S consists of capital letters."},
    {R"re( (?:⟨[^⟩]*letters⟩ |digits |letters |characters )?(?:\( )?(?:from |between )?⟨"(\w)"⟩ (?:to|through|:|, ‹\.\.\.› ,) ⟨"(\w)"⟩(?: \))?)re", " ⟨\"\\1\" to \"\\2\"⟩", "", "S consists of letters from \"a\" to \"f\"."},
    {R"( digits (?:from|between) (?:‹|⟨")(\d)(?:›|"⟩) (?:to|through|and) (?:‹|⟨")(\d)(?:›|"⟩))", " ⟨\"\\1\" to \"\\2\"⟩", "", "S consists of digits from 1 to 9."},
    {R"( (of|only|characters?|digits?|symbols?) ‹(\d)(?:, ?(\d))?(?:, ?(\d))?› (?:s |, )?(?:and|or) ‹(\d)›(?: s)?)", " \\1 ⟨\"\\2\\3\\4\\5\"⟩", "", "S consists of 0 and 1."},
    {R"( (letters|characters|symbols) ‹([A-Za-z])(?:, ?([A-Za-z]))?(?:, ?([A-Za-z]))?(?: \x26 |› (?:, )?(?:and|or) ‹)([A-Za-z])›)", " \\1 ⟨\"\\2\\3\\4\\5\"⟩", "", "S consists of the letters A and B."},
    {R"( (?:each|every) (?:character|symbol)[a-z ]* is a (?:digit|number) (?:from|between) ‹(\d)› (?:to|and) ‹(\d)›)", " ", "$it consists of \"\\1\" to \"\\2\"", "Each character is a digit from 1 to 9."},
    {R"( ‹0, ?1› (?:, )?(?:or|and) \?)", " ⟨\"01?\"⟩", "", "S consists of 0, 1 and ?."},
    {"⟩ (, |and |or )+question marks ", " and \"?\"⟩ ", "", "S consists of lowercase letters and question marks."},
    {R"(⟩ (?:, )?and (?:the )?(?:signs|symbols|characters) \( ⟨)", " and ", "", "S consists of lowercase letters and signs (\"-\")."},
    {" (zeroe?s and ones|ones and zeroe?s) ", " ⟨\"01\"⟩ ", "", "S consists of zeros and ones."},
    {" (⟨[^⟩]*letters⟩|(the )?(characters?|letters?|symbols?|digits?|signs?|words?)) (: )?⟨\"", " ⟨\"", "", "S consists of the characters \"a\" and \"b\"."},
    {" (of|only|and|or|,|contains?) (decimal )?digits ([^⟨‹])", " \\1 ⟨digits⟩ \\3", "", "S consists of digits."},
    {"⟩ (, |and |or )+spaces ", " and spaces⟩ ", "", "S consists of digits and spaces."},
    {"⟩ (, |and |or )+asterisks ", " and \"*\"⟩ ", "", "S consists of digits and asterisks."},
    {R"(⟩ (s |\( [^()⟨]+ \) )?(, |and |or |/ |an? )*⟨)", " and ", "", "S consists of \"a\", \"b\", and \"c\"."},
    {" (?:contains?|has|have|with|there (?:is|are)) (exactly|at least|at most) ‹(\\d+)› (?:occurrences? of |characters? |cells? )?&(?: s)?", " ", "$it contains \\1 \\2 \\3", "S contains at least one \"a\"."},
    {" & (?:each |both )?(?:appears?|occurs?|exists?) (exactly|at least|at most) # times (?:in the (?:whole )?grid )?", " ", "$it contains \\2 \\3 \\1", "\"S\" and \"G\" each appear exactly once."},
    {" the first (?:character|letter) of # is & ", " ", "\\1_1 is among \\2", "The first character of S is \"a\"."},
    {" (?:each|every|all) (?:of the )?(?:character|letter|symbol|cell)s? (?:(?:of|in) (?:the string |the )?(~ |[a-z]+ )|)(?:is|are|can be|will be|being) (?:either |one of |a |an )*&", " \\1", "$it consists of \\2", "Each character of S is \"a\" or \"b\"."},
    {" (?:(?:that|which) )?(?:only )?(?:(?:consist|compos|made|contain|compris)[a-z]* (?:up )?(?:only |solely |entirely |exclusively )?(?:of |from )?(?:only |the )?|(strings?|words?|line|sequence|~) (?:of|with) (?:only )?)&(?: only)?", " \\1 ", "$it consists of \\2", "S only consists of digits."},
    {" (?:of |contains? |has |with )(?:exactly )?# (?:characters? )?&", " has ", "$it consists of \\2\n|$it| = \\1", "Input: The line contains a string s of n lowercase letters."},
    {" (?:of |contains? |has |with )at most # (?:characters? )?&", " has ", "$it consists of \\2\n1 <= |$it| <= \\1", "Input: The line contains a string s of at most 9 lowercase letters."},
    {" (?:is|are) (?:each |all |both )?an? ⟨([^⟩\"]*)⟩", " ", "$it consists of \\1\n|$it| = 1", "C is a lowercase letter."},
    {" (?:is|are|equals?|can be) (?:each |all |both )?(?:either |equal to |one of (?:the following \\w* ?: )?|a string |a character )*&", " ", "$it is among \\1", "C is either \"L\" or \"R\"."},
    {" binary (strings?) ", " \\1 ", ">$it consists of \"01\"", "S is a binary string."},
    {" (lowercase|uppercase) (strings?|words?) ", " \\2 ", ">$it consists of \\1 letters", "S is a lowercase string."},
    {" (?:regular|correct|balanced|valid) (?:bracket|parenthes[ie]s) (?:sequence|string) ", " string ", ">$it consists of \"()\"\n>$it is balanced", "S is a regular bracket sequence."},
    {" (?:without|with no|has no|have no|there are no|(?:does not|doesn't|do not|don't) (?:contain|have)) (?:any )?leading zero(?:e?s)? ", " ", "$it has no leading zero || $nothing", "S has no leading zeros."},
    {" (non-?empty|not empty) (strings?|words?|sequence|line) ", " \\2 ", "", "S is a non-empty string of length 5."},

    // Sums.
    {" (?:the )?(?:total )?(?:sum of (?:all |the )*(?:string )?(?:lengths?|sizes)|total length)(?: of (?:all |the )*(?:strings? |words? )?)?#", " sum of ‹|\\1|›", "", "The total length of S is at most 9."},
    {" (?:the )?(?:total )?(?:sum of (?:all |the )*(?:string )?lengths?|total length)(?: of (?:all |the |given |these |input )*(?:strings?|words?))? ", " sum of ‹|$it|› ", "", "Input: The total length of all strings is at most 9."},
    {" (?:over|across|in|for|among|of|on|from|through|throughout) (?:all |the |of |one |each |every |a |single )*(?:input )?(?:test ?cases|tests|one test|cases|test ?sets|all queries|input (?:data )?sets|input files?|files?|inputs?|test files?|sets(?: of input data)?|data ?sets)(?: (?:in|of|within|contained in) (?:a |the |one |each |single |every )+(?:input|test)(?: file)?)? ", " overall ", "", "The sum of N over all test cases is at most 9."},
    {" overall (, )?(the )?(sum|total)( of )(~) ", " sum of \\5 overall ", "", "Over all test cases, the sum of N is at most 9."},
    {R"( (?:the )?(?:sum of ‹\|\$it\|›|total number) (?:of (?:all |the |given )*)?(?:sequences|arrays|lists|parts|elements|items)[a-z ]*? at most #)", " ", "sum of $size <= \\1 over all cases", "The total length of all sequences does not exceed 9."},
    {R"( sum of ‹\|\$it\|› (?:[a-z]+ |~ )*?at most #(?: characters)?)", " ", "sum of |$it| <= \\1 over all cases", "Input: The total length of all the names does not exceed 9."},
    {R"( (?:the )?(?:sums?|total(?: sum| number)?) of (?:all |the |values |value |of |numbers |elements )*# (?:values )?(overall )?(?:, )?(?:and (?:the )?sum of # )(overall )?)", " sum of ‹\\1 & \\3› \\2\\4", "", "The sum of N and the sum of M are at most 9."},
    {" (?:the )?(?:sums?|total(?: sum| number)?) (?:all |the |values |value |of |numbers |elements )*# (?:values )?(?:(?:overall )+(?:is |are |will be |each |both )*at most #|(?:is |are )?at most # overall)", " ", "$each \\1: sum of $one <= \\2\\3 over all cases", "The sum of N over all cases does not exceed 9."},
    {" (?:the )?(?:sums?|total(?: sum)?) of (?:all |the |values |of |numbers |elements )*# (?:is |are |will be |each |both )*at most #", " ", "$each \\1: sum of $one <= \\2", "The sum of A_i is at most 9."},
    {" (?:the )?sum of (?:all |the |values |of )*# is (?:at least|between) # and (?:at most )?#", " ", "\\2 <= sum of \\1 <= \\3", "The sum of all k_i is at least 1 and at most 9."},
    {" (?:the )?sum of (?:all |the |values |of )*# (?:is equal to|equals(?: to)?|is) #", " ", "sum of \\1 = \\2", "The sum of A_i equals 9."},
    {R"( \( «sum [^»]*» \))", "", "", "Input: The sum of n over all test cases is at most 9 ($\\sum n \\le 9$)."},

    {R"( (?:the )?total (?:area|number of cells|size)(?: (?:of|in) (?:all |the )*\w+)? (?:overall )+(?:is )?at most #)", " ", "sum of n*m <= \\1 over all cases || sum of h*w <= \\1 over all cases || sum of n*n <= \\1 over all cases", "The total area of the grids over all test cases is at most 9."},
    {R"( (?:(?:have|of|has) (?:the )?(?:same|equal) lengths?|(?:the )?lengths of [a-z ]*? are (?:equal|the same)) (?:, )?(?:which is |and )?at most #)", " has ", "|$it| is equal\n|$it| <= \\1", "The strings have the same length, which is at most 9."},
    {R"( (?:(?:have|of) (?:the )?(?:same|equal) lengths?|(?:the )?lengths of [a-z ]*? are (?:equal|the same)) ([,.;]))", " has \\1", "|$it| is equal", "The lengths of the strings are equal."},
    {R"( absolute values? (?:of (?:all |the |each |any )*(?:\w+ ){0,2}?(~ )?)?(?:is |are )?(?:bounded by|at most) (~) )", " \\1absolute value at most \\2 ", "", "The absolute values of the elements do not exceed 9."},
    {R"( (?:each|every) \w+ (?:between|from) # (?:and|to) # (?:has|occurs|appears) at least ‹1› \w+[a-z ]*)", " ", "$it has each of \\1..\\2", "Each colour from 1 to K occurs at least once."},
    {R"( (in (?:the )?range|ranges?) (?:from )?‹(-?\d[^›.]*?) ?\.\.+ ?([^›.]*)›| (in (?:the )?range|ranges?) (?:from )?# to #)", " between ‹\\2\\5› and ‹\\3\\6›", "", "N is in the range 1..9."},
    // Lengths and bounds in words.
    {" (?:the )?lengths? of (?:each |the )*(?:strings? |words? )?# at most ", " ‹\\1› length at most ", "", "The length of S does not exceed 5."},
    {" at most # (?:characters )?in length ", " length at most ‹\\1› ", "", "S is at most 5 in length."},
    {" the number of (?:letters|characters) in (?:each|the|every) (?:string|word|line) is ", " length ", "", "The number of letters in each string is from 1 to 5."},
    {" (?:the )?lengths? of (?:each |every |all |both |of |the )*(?:strings? |words? )?# (?:is|are) (?:both |each )?", " ‹\\1› length ", "", "The length of S is 5."},
    {" (?:the |its |their |whose |string's )*lengths? (?:of (?:each |every |all |both |the |this |given |these |of |input )*(?:strings?|words?|lines?|names?|sequence|text) )?(?:is |are |equals? (?:to )?|will be )(?:equal to )?", " length ", "", "S is a string whose length is 5."},
    {" (?:of |with |has |have |having )?(?:a |the |its )?lengths? (?:of (?:each |the |this |given )*(?:string|word|line)s? )?(?:of )?(?:between|from|at least) # (?:and at most|and|to) #(?: characters)?", " ", "\\1 <= |$it| <= \\2", "S has length between 1 and 5."},
    {" (?:of |with |has |have |having )?(?:a |the |its )?lengths? (?:of (?:each |the |this |given )*(?:string|word|line)s? )?(?:of )?at most #(?: characters)?", " ", "|$it| <= \\1", "S is a string of length at most 5."},
    {" (?:of |with |has |have |having )?(?:a |the )?lengths? (?:of )?at least #", " ", "|$it| >= \\1", "S is a string of length at least 2."},
    {" (strings? (?:~ )?(?:, each )?|is (?:a )?|~ )(?:of |with |has |have |having )?(?:a |the |equal |same )*lengths? (?:of |exactly )?#", " \\1", "|$it| = \\2 || $nothing", "S is a string of length 5."},
    {" (?:consist\\w* of |contain\\w* |of |has |with )(?:between|from|at least) # (?:and at most|and|to) # (?:characters|letters|symbols|digits) ", " has ", "\\1 <= |$it| <= \\2", "S contains from 1 to 5 characters."},
    {" (?:consist\\w* of |contain\\w* |of |has |with )?at most # (?:characters|letters|symbols|digits)(?: long)? ", " has ", "|$it| <= \\1", "S contains at most 5 characters."},
    {" (?:consist\\w* of|contain\\w*|of|has|with) (?:exactly )?# (?:characters|letters|symbols)(?: each| long)? ", " has ", "|$it| = \\1 || $nothing", "Input: Each line contains m characters."},
    {" each (?:integer|number|value) (?:between|from) ‹(\\d)› (?:and|to) # (?:occurs|appears) exactly ‹1› times[a-z ]*", " ", "$it is a permutation of \\1..\\2", "Each number from 1 to N occurs exactly once."},
    {" (?:is |are |form |forms )?(?:each )?(?:a )?(?:permutations?|rearrangement) of (?:the |all )?(?:integers |numbers )?(?:from )?# (?:to|through) #", " ", "$it is a permutation of \\1..\\2", "P is a permutation of the integers from 1 to N."},
    {R"( (?:is |are |form |forms )?(?:each )?(?:a )?permutations? of (?:the )?(?:integers |numbers )?‹[({\[]? ?(\d)[\d, ]*\.\.+[, ]*([^›)}\]]*)[)}\]]?›)", " ", "$it is a permutation of \\1..\\2", "P is a permutation of (1, 2, ..., N)."},
    {" (?:a |the |given |initial )*permutations? (~ )?(?:of (?:length|size) ~ )?", " \\1", "$it is a permutation", "P is a permutation."},
    {R"( for any two \w+ ~ , it is possible to get from \w+ ~ to \w+ ~[a-z ]*)", " ", "$graph connected", "For any two towns a and b, it is possible to get from town a to town b."},
    {R"( there is a (?:way|path|route) from the capital to (?:all|every|each|any)[a-z ]*)", " ", "$graph path from 1 to each of 1..$last", "There is a path from the capital to all cities."},
    {R"( (?:(?:possible|able) to|can) (?:get|travel|go|walk|drive) from (?:\w+ ‹1›|\S+) to (?:all|any|every|each) other[a-z ]*| (?:all|every|each) (?:other )?\w+ (?:is|are|can be) reach\w+ from \w+ ‹1›)", " ", "$graph path from 1 to each of 1..$last", "It is possible to travel from town 1 to all other towns."},
    {R"( (?:(?:always )?(?:(?:possible|able) to|can) (?:get|travel|go|walk|drive)|there (?:is|exists) (?:always )?(?:an?|at least ‹1›) (?:path|route|way)) (?:from|between) \w+ # (?:to|and) \w+ #)", " ", "$graph path from \\1 to \\2", "There is a path from vertex 1 to vertex N."},
    {" (?:numbered|indexed|labell?ed|enumerated) [a-z ]*(?:from )?~( (to|through|and) ~)?", " numbered ", "", "Input: The towns are numbered from 1 to n."},
    {" (?:order|from) (?:\\w+ )?~ to \\w+ ~", " ", "", "Input: The line contains the heights from tower 1 to tower n."},
    {" (?:is |are )?‹(-?\\d+)› or (?:is )?(?:an integer )?between # and #", " ", "$it is \\1 or between \\2 and \\3", "A_i is -1 or between 1 and N."},
    {" (?:between|at least) ‹([-\\d][^›]*|\\w)› and (?:at most )?‹([^›_]*)›| (?:integers?|numbers?|ranges?|ranging|each|is|are|values?) from # (?:to|at most) #", " ", "\\1\\3 <= $it <= \\2\\4", "N is an integer between 1 and 9."},
    {R"( in (?:the )?(?:range|interval) ‹\[([^›,;]*)[,;]([^›,;]*)\]›)", " ", "\\1 <= $it <= \\2", "N is in the range [1, 9]."},
    {" (?:absolute values? (?:is |are |of )?at most #|at most # (?:in|by) (?:their |its )?absolute value) ", " ", "-(\\1\\2) <= $it <= \\1\\2", "X is at most 9 in absolute value."},
    {" (is|are|be|integers?|numbers?|each|all(?: \\w+s)?|both|,|which|that|them|values?|and|~) at most # ([,.;:()]|and|$)", " \\1 \\3", "$it <= \\2", "N is at most 9."},
    {" (is|are|be|integers?|numbers?|and) at least # ([,.;:()]|and|$)", " \\1 \\3", "$it >= \\2", "N is at least 2."},
    {" (is|are|integers?|numbers?) (?:strictly )?(?:less|smaller) than # ([,.;:()]|and|$)", " \\1 \\3", "$it < \\2", "N is less than 9."},
    {" positive (integers?|numbers?) | natural (numbers?) ", " \\1\\2 ", ">$it >= 1 || $nothing", "N is a positive integer."},
    {" non-?negative (integers?|numbers?) ", " \\1 ", ">$it >= 0 || $nothing", "N is a non-negative integer."},
    {R"( (?:is|are) (?:either |one of |equal to )?‹(-?\d[-\d, ]*)› (?:, )?or ‹(-?\d+)›| each (?:of them |of which )?(?:being |is )?(?:either )?‹(\d)› or ‹(\d)›)", " ", "$it is among \\1\\3, \\2\\4", "A_i is 0 or 1."},
    {" (?:is|are) (?:always |guaranteed to be |all |both )?(?:an? )?(even|odd|prime)(?: (?:number|integer)s?)? ", " ", "$it is \\1", "N is an even number."},
    {" (?:an?|one|single|two|~) (even|odd|prime) (integers?|numbers?) ", " \\2 ", ">$it is \\1", "Input: The line contains an odd integer n."},
    {" (?:is|are) (?:a )?(?:multiples? of|divisible by) #", " ", "$it is a multiple of \\1", "N is a multiple of 3."},
    {" (?:is|are) (?:a )?powers? of (?:two|‹2›) ", " ", "$it is a power of two", "N is a power of two."},
    {" (?:is|are) (symmetric|balanced) ", " ", "$it is \\1", "A is symmetric."},

    // Graphs.
    {" (?:no|neither|without|not (?:contain|have)(?: any)?|n't (?:contain|have)(?: any)?|doesn't (?:contain|have)(?: any)?) (?:selfloops (?:, )?(?:or|and|nor) (?:no )?twins|twins (?:, )?(?:or|and|nor) (?:no )?selfloops) ", " ", "$graph loopless\n$graph single", "There are no self-loops or multiple edges."},
    {" (?:no|without|not (?:contain|have)(?: any)?|doesn't (?:contain|have)(?: any)?) selfloops | no \\w+ (?:connects|goes from|leads from|joins|can connect) (?:an? |the |any )?\\w+ (?:to|with) itself ", " ", "$graph loopless", "No edge connects a vertex to itself."},
    {" (?:no|without|not (?:contain|have)(?: any)?|doesn't (?:contain|have)(?: any)?) twins | at most ‹1› (?:direct )?(?:edge|road|flight|route|tunnel|bridge|connection)s? (?:between|connecting|connects) [a-z ]*| (?:each|every|any) (?:pair of|two) \\w+ (?:is|are|can be) (?:directly )?connected (?:by|with) at most ‹1› \\w+ | between (?:each|every|any) (?:pair of|two) \\w+ (?:, )?there (?:is|exists|can be) at most ‹1› \\w+ ", " ", "$graph single", "There is at most one road between any two towns."},
    {" no two \\w+ (?:will )?connects? the same (?:pair of |two )\\w+ | (?:each|every|any) pair (?:of \\w+|~) (?:will be|is) (?:described|given|listed|mentioned|connected) at most once | at most ‹1› \\w+ (?:may |can )?exists? between[a-z ]*", " ", "$graph single", "No two roads connect the same pair of towns."},
    {" all (?:the )?(?:cities|towns|rooms|vertices|nodes) are connected[a-z ]*", " ", "$graph connected", "All the towns are connected."},
    {" no (?:two )?(?:pair of \\w+|\\w+) (?:is |are )?connected (?:by|with) more than one \\w+ ", " ", "$graph single", "No two towns are connected by more than one road."},
    {" (?:forms?|is|are|represents?|describes?|defines?|constitutes?|make|specify|given|have|has|denotes?) (?:a |an |the )(?:spanning |valid |correct |rooted |undirected |weighted |unrooted |connected |unweighted )*tree | (?:edges?|vertices|nodes|description) (?:of|in) (?:the|a) tree | tree edges? ", " describes ", "$graph tree", "The given graph is a tree."},
    {R"(^ # is a dag on # $)", " ", "\\1 is a directed acyclic graph on \\2", "(u, v) is a dag on N"},
    {R"(^ # is an? ((?:\w+ )*)undirected ((?:\w+ )*)graph on # $)", " ", "\\1 is a \\2\\3graph on \\4", "(u, v) is a simple undirected graph on N"},
    {R"( (?:every|any|each) two \w+ are connected by (?:a|some) (?:sequence|path|chain)[a-z ]*| there is (?:at least ‹1›|a) (?:way|path|route) from (?:every|each|any) \w+ to [a-z ]*)", " ", "$graph connected", "Every two houses are connected by a sequence of roads."},
    {R"( (?:each|every) (?:unordered )?pair of \w+ (?:occurs|appears|is presented|is given|is listed) at most (?:once|‹1› times) | for (?:each|every|any) pair of (?:different |distinct )?\w+ (?:~ )?there is at most ‹1› \w+ (?:from ~ to ~|between them) )", " ", "$graph single", "Each pair of friends occurs no more than once."},
    {R"( no \w+ is (?:friends|connected) (?:with|to) (?:itself|himself|themselves) )", " ", "$graph loopless", "No user is friends with itself."},
    {" (?:there is|there exists) (?:exactly ‹1›|a unique|a single) (?:simple )?(?:path|route|way) between (?:any|every|each|all)[a-z ]*", " ", "$graph tree", "There is exactly one path between any two towns."},
    {" (?:there are )?no duplicates (?:in|among) the list of (?:segments|points|pairs) | all (?:conditions|constraints|rules|dependencies) are distinct ", " ", "$all is distinct", "There are no duplicates in the list of segments."},
    {" no (?:edge|road|pair|connection|friendship) (?:appears|occurs|will occur|will appear|is given|is listed) (?:twice|more than once) ", " ", "$graph single", "No edge appears twice."},
    {" (?:forms?|is|are) a forest ", " ", "$graph forest", "The graph is a forest."},
    {" (?:graph|edges) (?:~ )?(is |are )(?:a |an )?((?:\\w+ (?:, )?(?:and )?){0,3}?)(simple|connected|acyclic|bipartite) ", " graph \\1\\2", "$graph \\3", "The given graph is simple and connected."},
    {" (simple|connected|acyclic|bipartite) ((?:(?:, |and )*(?:simple|connected|undirected|directed|weighted|acyclic|unweighted) )*graph) ", " \\2 ", "$graph \\1", "The input is a simple connected graph."},
    {R"( (?:there is )?no (?:pair of|two) \w+ (?:is |are )?(?:directly )?connected by (?:two or more|several|multiple) \w+ | (?:each|every) (?:unordered )?(?:pair|edge|road) (?:~ )?(?:appears|occurs|is given) at most (?:once|‹1› times)[a-z ]*)", " ", "$graph single", "Each edge appears at most once."},
    {R"( (?:, )?nor does it (?:have|contain) (?:any )?selfloops )", " ", "$graph loopless", "The graph does not contain multiple edges, nor does it have any self-loops."},
    {R"( between the same (?:pair of|two) \w+ )", " ", "", "There are no multiple edges between the same pair of nodes."},
    {" (?:(?:possible|able) to|can) (?:reach|get|travel|go|move|walk|drive) (?:from |to |between )?(?:any|every|each|all)[a-z ]*| (?:there is|there exists) a (?:path|route|way) between (?:any|every|each|all)[a-z ]*| (?:any|every|each) \\w+ (?:is reachable|can be reached) from (?:any|every|each)[a-z ]*", " ", "$graph connected", "It is possible to reach any town from any other."},
    {" (?:is a dag|(?:no|not contain(?: any)?|without) (?:directed )?cycles) ", " ", "$graph acyclic", "The graph has no cycles."},

    // Order and distinctness.
    {" (?:sorted |given |listed |ordered |arranged )?in (?:the )?(?:strictly )?(?:ascending|increasing) order(?: of (?:their )?(?:values|coordinates))? ", " ", "$it is increasing || $it is sorted", "A is given in increasing order."},
    {" (?:sorted |given |listed |ordered )?in (?:the )?(?:strictly )?(?:descending|decreasing) order ", " ", "$it is decreasing || $it is non-increasing", "A is given in decreasing order."},
    {" (?:(?:sorted |given |listed |ordered )?in (?:the )?nonincreasing order|(?:is|are) nonincreasing) ", " ", "$it is non-increasing", "A is sorted in non-increasing order."},
    {" (?:(?:sorted |given |listed |ordered )?in (?:the )?nondecreasing order|(?:is|are) (?:nondecreasing|sorted)) ", " ", "$it is sorted", "A is sorted in non-decreasing order."},
    {" (?:is|are) ascending ", " ", "$it is sorted", "A is ascending."},
    {" (?:is|are) (?:strictly )?(increasing|decreasing) ", " ", "$it is \\1", "A is strictly increasing."},
    {" an? (?:sorted|nondecreasing) (array|sequence|list) ", " \\1 ", ">$it is sorted", "A is a sorted array."},
    {" an? (?:strictly )?(increasing|decreasing) (array|sequence|list) ", " \\2 ", ">$it is \\1", "A is an increasing sequence."},
    {" (?:all (?:the |given |of )*|the (?:given )?)?(?:points|pairs|triples|cells|positions|coordinates|segments|edges|lines|ranges|intervals|requests) (~ )?(?:are|is|will be) (?:all )?(?:distinct|different|unique) | each (?:point|pair|request|range|segment) is (?:distinct|unique) | no (?:point|range|segment|interval|cell) (?:appears|occurs|will occur) (?:twice|more than once) | no two (?:\\w+ )?(?:points|pairs|cells) (?:coincide|are (?:the same|equal|identical)) | no two (?:\\w+ )+(?:will )?(?:are|is|have|share|occupy|stand) (?:located |centered )?(?:at |in |on )?the same (?:point|position|location|coordinates?|cell|place|square) ", " \\1", "$all is distinct || $it is distinct", "All points are distinct."},
    {" (?:all )?(?:the )?\\w+ are (?:located )?(?:in|at) (?:distinct|different) (?:points|cells|positions|coordinates) | all \\w+ have (?:distinct|different) (?:coordinates|positions) | all \\w+ will be located at distinct points ", " ", "$all is distinct", "All cats are located in different cells."},
    {" (?:are|is|will be) (?:all |guaranteed to be )?(?:distinct|different|unique|not equal(?: to each other)?)(?: from each other| integers| numbers)? | no (?:number|value|label|integer) (?:appears|occurs) (?:twice|more than once) | no two (?:of them|numbers|elements|values|integers|names|words|strings) (?:are equal|are the same|coincide) ", " ", "$it is distinct", "A_i are pairwise distinct."},
    {" (two|three|four|pair of) (?:distinct|different) ((?:integers|numbers) ‹)", " \\1 \\2", ">$it is distinct in its line", "Input: Each line contains two distinct integers u and v."},
    {" (?:connects|between|joins) two (?:distinct|different) \\w+ ", " ", "$graph loopless", "Input: Each road connects two different towns."},
    {" (~|two|three|four|of) (?:distinct|different|unique) ((?:integers|numbers|strings|words|elements|values) )", " \\1 \\2", ">$it is distinct", "Input: The line contains n distinct integers a_i."},

    // Conditions.
    {" (?:the )?first (type|kind|format) ", " type ‹1› ", "", "There is at least one query of the first type."},
    {" (?:the )?second (type|kind|format) ", " type ‹2› ", "", "There is at least one query of the second type."},
    {" (?:the )?third (type|kind|format) ", " type ‹3› ", "", "There is at least one query of the third type."},
    {R"( (?:there's |there will be |there exists )?at least ‹1› (?:(?:quer|operation|event|request)\w* (?:is |will be )?(?:of|in|with) (?:the )?type ‹(\d)›|type ?‹-?(\d)› (?:quer|operation)\w*))", " ", "count of (query = \\1\\2) >= 1", "There is at least one query of type 2."},
    {" there (?:is|exists) (?:an?|at least ‹1›) (?:index |integer )?‹[ij]› (?:\\( «[^»]*» \\) )?(?:such that|with|satisfying) %", " ", "count of (\\1) >= 1", "There is an i such that A_i > 0."},
    {" there (?:is|exists) exactly ‹1› (?:index |integer )?‹[ij]› (?:such that|with|satisfying) %", " ", "count of (\\1) = 1", "There is exactly one i such that A_i = 0."},
    {"» (?:, )?(?:in|for) (?:each|every|all) (?:query|queries|operation|test case) ", "» ", "", "1 <= x <= 9 in each query."},
    {" (?:for|in) (?:a |each |every |all |the )*(?:query|queries|operations?) of (?:the \\w+ and \\w+ types|type ~( and ~)?) (?:, )?«", " «", "", "In queries of the first and second types, 1 <= x <= 9."},
    {R"( (?:for |in )?(?:each |every |all |the |a )*(?:type[- ]?‹-?(\d)› (?:quer|operation|event)\w*|(?:quer|operation|event)\w* of (?:the )?type ‹(\d)›) (?:, )?%)", " «\\3» ", "", "For type-1 queries, 1 <= x <= 9."},
    {" (?:for|in) (?:each|every|all|a|the) (?:\\w+ )?(?:query|queries|test case|operation)(?: (?:in|of) the (?:format|form) ⟨[^⟩]*⟩| of the \\w+ (?:type|kind|format))? (?:, )?«", " «", "", "For each query, 1 <= x <= 9."},
    {R"(^ (?:if|when|for) «([^,»]*[<>=][^,»]*), ([^»]*)»)", " «if \\1 then \\2»", "", "If $i \\neq j$, $(x_i, y_i) \\neq (x_j, y_j)$."},
    {R"(% (?:, )?and %)", "«\\1; \\2»", "", "1 <= N and N <= 9."},
    {R"(% (?:, )?or %)", "«\\1 or \\2»", "", "N = 1 or N = 3."},
    {R"(^ (?:if|when|for(?: all| each| every| any)?) % (?:, )?(?:then )?(?:either )?%|^ % implies %)", " «if \\1\\3 then \\2\\4»", "", "If N = 1, then M = 1."},
    {R"(^ % (?:, |\( )?(?:if|when|for(?: all| each| every)?) %(?: \))?)", " «if \\2 then \\1»", "", "A_i != A_j if i != j."},
    {R"( (?:for|over) (?:all |each |every |any )+(?:~|%) )", " ", "", "1 <= A_i for all i."},
    {" (if|when|where|means?|denotes?|case|for|while) «[^»<>]*»", " \\1", "", "Input: The line contains t, where t = 1 means a move."},
    {" (if|when|unless|otherwise) (?:, )?«[^»]*»", " \\1", "", "Input: The line contains x, which is a gain if x > 0."},
    {" (:|where|defin\\w+|number of|denot\\w+|describ\\w+|represent\\w+|mean\\w*|indicat\\w+) ([^,;]*) (divisible|valid|correct|(less|greater|more|smaller|larger) than|exactly|always|must|never|intersect|overlap|(counter-?)?clockwise|cannot|can't|at least|is (even|odd)) ", " \\1 \\2 ", "", "Input: The line contains m: the number that the sum must be divisible by."},
});

constexpr auto english_layout = std::to_array<LayoutPhrase>({
    {R"( «[A-Za-z] ?= ?([^»<>=]*)» ((?:\w+ ){0,2}(?:integers|numbers|lines) ))", " ‹\\1› \\2", "It has $n = 2^h$ integers. => 〔R:2^h〕"},
    {R"( (of|for|in) (each|every|a|the) (test ?case|test|case|data ?set|set of input data)s? | each (test ?case|test|case|data ?set) | ~ (test ?cases|tests|cases) )", " case ", "Each test case consists of a word. => 〔R:1〕"},
    {R"( (?:‹[^›]*\b[ijk]\b[^›]*› -?(?:th|st|nd)|‹[ijk]› ‹th›|[ijk]-?th) )", " ith ", "The $i$-th line has two numbers. => 〔E〕〔R:2〕"},
    {R"( ~ -?(?:th|st|nd|rd) )", " next ", "The 2-nd line has a word. => 〔L〕〔R:1〕"},
    {R"( lines? ~ (?:to|through) ‹(?:[^›]*\+ ?)?([A-Za-z]+) ?\+ ?\d›| lines? ‹[^›]*\.\. ?(?:[^›]*\+ ?)?([A-Za-z]+) ?\+ ?\d›| lines? ‹[^›]*\.\. ?\d ?\+ ?([A-Za-z]+)›)", " 〔N:\\1\\2\\3〕", "Lines 2..N+1: two integers. => 〔N:N〕〔R:2〕"},
    {R"( (?:these|those|the) # (?:\w+ )?(?:lines|rows) )", " 〔E:\\1〕 ", "Each of these n lines has a word. => 〔E:n〕〔R:1〕"},
    {R"( # (?:(?:following|next|subsequent|more|further|additional|input|separate|remaining) )?(?:lines?|rows) )", " 〔N:\\1〕 ", "Then n-1 lines follow. => 〔N:n-1〕"},
    {R"( # (?:\w+ )?(?:pairs|triples|edges|queries|roads|operations|descriptions|strings|words|points|events|requests|commands) (?:\w+ ){0,3}?(?:follow|are given|are described|are listed) | (?:follows?|then|descriptions? of(?: the)?|there are) # (?:\w+ )?(?:pairs|triples|edges|queries|roads|operations|descriptions|points|events|requests|commands) )", " 〔N:\\1\\2〕 ", "Then q queries follow. => 〔N:q〕"},
    {R"( (?:(?:each|every|ith) (?:of )?(?:the )?)?(?:following|next|remaining|subsequent) lines | each (?:following|next|subsequent) line )", " 〔N〕 ", "The following lines have the edges. => 〔N〕"},
    {R"( (?:each|every|ith) (?:of )?(?:the |these |those )?(?:such |input )?(?:lines?|rows?|them|which) | line ‹[^›]*\bi\b[^›]*› | (?:each|every|ith) (?:query|edge|road|operation|description|request|event|pair) (?:is|consists?|contains?|has|comes) )", " 〔E〕 ", "Each of them has three integers. => 〔E〕〔R:3〕"},
    {R"( (?:‹1› )?(?:per|on each|in each|each on a|each in a|on a separate|in a separate|on its own) (?:separate |new |single )?line )", " ", "There are n integers, one per line. => 〔R:n〕"},
    {R"( (?:first|second|third|fourth|fifth|sixth|next|last|following|only|single|final|another|subsequent|a|this) (?:input )?(?:line|row) (?:: )?| line ‹\d› (?:: )?)", " 〔L〕 ", "The second line has n numbers. => 〔L〕〔R:n〕"},
    {R"( (?:a single|single|an?) ((?:\w+ |non-\w+ ){0,2}(?:integer|number|string|word|character|letter)) )", " ‹1› \\1 ", "It has a single positive integer. => 〔R:1〕"},
    {R"( (?:a )?pairs? of (integers|numbers) )", " ‹2› \\1 ", "It has a pair of integers. => 〔R:2〕"},
    {R"( (?:strings?|words?) (~ )?(?:\( % \) )?(?:, )?(?:consisting |which consists |that consists )?(?:of|with) (?:exactly |at most |length )*~ )", " string \\1", "It has a string s of n characters. => 〔R:1〕"},
    {R"( # (?:(?:space-separated|space separated|distinct|different|pairwise|positive|non-negative|non-empty|real|decimal|natural|unique|more|other|integer|lowercase|uppercase|english|latin|binary|single|,) ){0,4}(?:integers?|numbers?|values?|elements|characters?|letters?|digits|symbols|strings?|words?|reals|ints) )", " 〔R:\\1〕 ", "It has 2n distinct integers. => 〔R:2n〕"},
    {R"( (?:array|sequence|permutation|list) (~ )?of (?:length|size) #)", " \\1〔R:\\2〕", "It has an array a of length n. => 〔R:n〕"},
    {R"((〕|integers?|numbers?|contains?|has|is|are) : )", "\\1 ", "It has two integers: a and b. => 〔R:2〕"},
    {R"( (?::|where|denot\w+|mean\w*|represent\w*|indicat\w+|describing|specifying|giving|which|if|such that|that is|i \. e) )", " 〔X〕 ", "It has a word, which is a name. => 〔R:1〕〔X〕"},
});
// clang-format on

constexpr Language english_language{
    .script = "",
    .phrases = english_phrases,
    .layout_phrases = english_layout,
    .numbers =
        R"(\bone \btwo \bthree \bfour \bfive \bsix \bseven \beight \bnine \bten \beleven \btwelve)",
    .numbered = " ",
    .fillers =
        R"(\b(the|of|is|are|an?|it|that|guaranteed|given|in|inputs?|values?|all|each|every|and|with|be|will|they|these|both|)"
        R"(only|elements?|strings?|sequences?|arrays?|numbers?|has|have|there|vertices|edges|satisf\w+|holds?|such|either|real|)"
        R"(integers?|integral|graph|undirected|directed|grid|does|as|describes|freely|by|represented|which|following|here|contains?|note|whose|characters?|overall|given|so|other|words|to|can|assume|you|note|please|ordered|their)\b)",
    .restricts =
        R"( (distinct|different|unique|sorted|increasing|decreasing|ascending|descending|non(in|de)creasing|at most|at least|exceeds?|)"
        R"(no two|never|always|exactly|must|coincide|permutations?|divisible|(is|are) (even|odd|prime)|valid|correct|(less|greater|more|smaller|larger) than|)"
        R"(selfloops|twins|composite|coprime|palindrom\w+|non-?zero|intersect|overlap|collinear|convex|(counter-?)?clockwise|no (\w+ ){1,3}(is|are|can|will)|cannot|can't|randomly|at random|random (tests?|data|order)) )",
    .describes =
        R"( (lines?|follows?|followed|following|input|contains?|consists?|given|descriptions?|format|types?|next|each of) )",
    .explains =
        R"( (mean\w*|denot\w+|describ\w+|represent\w*|indicat\w+|correspond\w*|numbered|indexed|stands? for|freely|is the|are the|if|otherwise|)"
        R"(here|where|test cases|that is|for example|see|use|indices|bidirectional|unidirectional|one-way|figure|notation|spaces?|undirected|two-way|both directions|integers|can (be )?(show|shown|proved?|proven)|independent\w*|hacks?|)"
        R"(you (should|need|have to|must|will get)|your|forget|note that|connects|separated|encoded|can|may|pretest|careful|overflow|consider|assume|subproblems|score|full points|(empty|blank) line|-th|[ij]-th|equal to the|equals the) |^ \w+ ‹1› is |^ each (square|cell) is .*⟨)",
    .promises =
        R"( (g[ua]+rantee[ds]?|constraint on the input) | (can|may) (safely )?assume that |^ (\w+ , )?no (two|three) (\w+ )+(are|lie|have|share|coincide) )",
    .gives = R"( (given|have|has|there (is|are)|got) )",
    .counted =
        R"(^ ((space-separated|space separated|distinct|different|positive|non-negative|non-empty|pairwise|real|integer|more|following|subsequent|next|lowercase|uppercase|english|latin|binary|natural|unique|input) )*(integers?|numbers?|lines?|rows?|characters?|strings?|words?|values|elements|pairs|test ?cases|queries|letters|digits|symbols|edges|vertices|nodes) )",
    .ordinal = "^ -?(th|st|nd|rd) ",
    .cases =
        R"( (test ?cases?|number of (tests|cases|(input )?(data ?)?sets|scenarios)|each (test|case|data ?set)|lines? of the query) )",
    .all_values =
        R"( all (the |given |input |other |of |these )*(numbers|integers|values|strings|words) )",
    .edges =
        R"( (edges?|roads?|connect\w*|flights?|bridges?|tunnels?|corridors?|links?|friends|arcs?|endpoints) )",
    .positions =
        R"( (ind(ex|ices)|parents?|vert(ex|ices)|nodes?|cities|destinations?|labels|ids|boss|numbers? of the) )",
    .position =
        R"( (nodes?|vert(ex|ices)|city|cities|towns?|rooms?|ind(ex|ices)|positions?|rows?|columns?|planets?) (‹[^›]*› and )?☞ |☞ -?th | (range|segment|interval|subarray) ☞☞)"};

}  // namespace

const Language& english() {
  return english_language;
}

}  // namespace quod::format
