// method: the formula, flushed after every number
// label: linear
#include <stdio.h>
int n;
void say(int x) { printf("%d ", x); fflush(stdout); }
void run(int x) { for (; x <= n; x += 2) say(x); }
int main() {
    scanf("%d", &n);
    if (n == 2 || n == 3) say(-1);
    else if (n % 6 == 2) { run(2); say(3); say(1); run(7); say(5); }
    else if (n % 6 == 3) { run(4); say(2); run(5); say(1); say(3); }
    else { run(2); run(1); }
}
