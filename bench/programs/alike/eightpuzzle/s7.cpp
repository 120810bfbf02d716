#include <stdio.h>
#include <string.h>
#define MOD 1000003
#define MAX 181500

char list[MAX][10];
int dis[MAX], first[MOD], link[MAX];
int rear;

/* adds a state unless the hash table has it */
void add(char* s, int d) {
  unsigned h = 0;
  int i;
  for (i = 0; s[i]; i++) h = h * 131 + s[i];
  h %= MOD;
  for (i = first[h]; i != 0; i = link[i])
    if (!strcmp(list[i], s)) return;
  rear++;
  strcpy(list[rear], s);
  dis[rear] = d;
  link[rear] = first[h];
  first[h] = rear;
}

void trymove(int k, int from, int to) {
  char tmp[10];
  strcpy(tmp, list[k]);
  tmp[from] = tmp[to];
  tmp[to] = '0';
  add(tmp, dis[k] + 1);
}

int main() {
  int T, i, front, pos;
  char s[10] = "", e[10] = "";
  scanf("%d", &T);
  while (T-- > 0) {
    for (i = 0; i < 9; i++) scanf(" %c", s + i);
    for (i = 0; i < 9; i++) scanf(" %c", e + i);
    memset(first, 0, sizeof first);
    rear = 0;
    add(s, 0);
    front = 1;
    while (front <= rear && strcmp(list[front], e) != 0) {
      pos = strchr(list[front], '0') - list[front];
      if (pos / 3 != 0) trymove(front, pos, pos - 3);
      if (pos / 3 != 2) trymove(front, pos, pos + 3);
      if (pos % 3 != 0) trymove(front, pos, pos - 1);
      if (pos % 3 != 2) trymove(front, pos, pos + 1);
      front++;
    }
    if (front > rear)
      puts("-1");
    else
      printf("%d\n", dis[front]);
  }
  return 0;
}
