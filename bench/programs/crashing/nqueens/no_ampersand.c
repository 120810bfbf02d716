// mistake: scanf gets the number, not its address
#include <stdio.h>
int ways[] = {0, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724};
int n;
int main() {
    for (;;) {
        scanf("%d", n); // breaks here
        if (n == 0) break;
        printf("%d\n", ways[n]);
    }
    return 0;
}
