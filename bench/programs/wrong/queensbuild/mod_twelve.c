// mistake: tests N mod 12 where N mod 6 is meant
// label: small
// fails on: "32\n"
#include <stdio.h>
int n;
void run(int from) { for (; from <= n; from += 2) printf("%d ", from); }
int main(void) {
    scanf("%d", &n);
    if (n == 2 || n == 3) printf("-1");
    else if (n % 12 == 2) { run(2); printf("3 1 "); run(7); printf("5"); }
    else if (n % 12 == 3) { run(4); printf("2 "); run(5); printf("1 3"); }
    else { run(2); run(1); }
    return 0;
}
