// mistake: appends to a linked list whose tail is null
#include <cstdio>
struct Node {
  int col;
  Node* next;
};
Node *head, *tail;
void append(int col) {
  Node* node = new Node{col, nullptr};
  if (!head)
    head = node;
  else
    tail->next = node;  // breaks here
  if (tail) tail = node;
}
int main() {
  int n;
  scanf("%d", &n);
  if (n == 2 || n == 3) {
    puts("-1");
    return 0;
  }
  for (int i = 2; i <= n; i += 2) append(i);
  for (int i = 1; i <= n; i += 2) append(i);
  for (Node* p = head; p; p = p->next) printf("%d ", p->col);
}
