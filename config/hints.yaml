# Hints for compile errors. Each line of the compiler's log with an error or warning gets the first
# hint that fits it, prefixed with the source line that it names.
#
#   languages  where the hint applies; all, if left out
#   log        a regular expression (ECMAScript) to find in that line of the log
#   source     one to find in the source line, outside its strings and comments
#   hint       $1 stands for the first group of `source`, or else of `log`

- source: "(；|，|（|）|｛|｝|［|］|【|】|：|！|？|＝|＜|＞|＋|－|。|“|”|‘|’|＃|＂)"
  hint: $1 is a full-width character. Switch your input method to English and type it again.

- source: "\u00A0|\u3000|\u200B|\u2002|\u2003"
  hint: This line holds an invisible character, such as a no-break space from a pasted page. Type its spaces again.

- log: stray ‘\\(24[0-3])’
  hint: This line holds a full-width or invisible character. Switch your input method to English and type it again.

- log: (windows\.h|Windows\.h|conio\.h|io\.h|process\.h|direct\.h|tchar\.h|dos\.h|graphics\.h):\sNo such file
  hint: "$1 exists only on Windows. Remove the #include and what uses it, such as getch() or Sleep()."

- log: (stdafx\.h|pch\.h):\sNo such file
  hint: "$1 belongs to a Visual Studio project. Remove this #include."

- log: (iostream)\.h:\sNo such file
  hint: "Write `#include <iostream>`, without .h, and add `using namespace std;`."

- languages: [c]
  log: (iostream|cstdio|vector|algorithm|bits/stdc\+\+\.h):\sNo such file
  hint: $1 is a C++ header, but this was submitted as C. Submit it as C++.

- languages: [cpp, cpp17]
  log: ‘gets’ (was not declared|is not a member)
  hint: gets was removed from C++. Use fgets(s, sizeof s, stdin) or getline(cin, s).

- log: ‘::main’ must return ‘int’|return type of ‘main’ is not ‘int’
  hint: Write `int main()`, not `void main()`.

- log: no return statement in function|control reaches end of non-void
  hint: This function can end without a return statement. With -O2, that often crashes.

- source: \b(__int64)\b
  hint: __int64 is Microsoft's name. Write `long long`, and print it with %lld.

- log: (?:‘|`)(scanf|printf|gets|strcpy|strcat|sprintf)_s(?:’|')
  hint: $1_s exists only in Visual Studio. Use the standard function, without _s.

- log: ‘(itoa|strrev|strlwr|strupr|stricmp|getch)’ was not declared
  hint: $1 is not a standard function, and Linux lacks it.

- log: ‘(?:.* )?(y0|y1|j0|j1|yn|jn|time|index)(?:\b.*)?’ redeclared as different kind
  hint: $1 is also a function of the C library. Rename your variable.

- log: reference to ‘(\w+)’ is ambiguous
  hint: $1 is also a name in namespace std. Rename yours.

- log: ‘(cin|cout|endl|vector|string|sort|map|set|queue|max|min)’ (was not declared|does not name a type)
  hint: "$1 needs its #include, and either `std::` in front or `using namespace std;`."

- log: ‘(printf|scanf|puts|getchar)’ was not declared
  hint: "$1 needs `#include <cstdio>`."

- log: ‘(memset|memcpy|strlen|strcmp|strcpy)’ was not declared
  hint: "$1 needs `#include <cstring>`."

- log: expected ‘;’|expected ‘,’ or ‘;’|';' expected
  hint: A semicolon is missing on this line or the one before.

- log: undefined reference to `main'
  hint: The program has no function named main. Check the spelling.

- log: relocation truncated to fit|size of array .* exceeds maximum
  hint: The global arrays are far larger than the memory limit. Make them smaller.

- languages: [python, pypy]
  log: Missing parentheses in call to 'print'
  hint: This is Python 2. In Python 3, write print(...).

- languages: [python, pypy]
  log: TabError|IndentationError
  hint: Indent each block by the same amount, and do not mix tabs with spaces.

- languages: [python, pypy]
  log: unicode error|invalid or missing encoding|can't decode
  hint: Save the file as UTF-8.
