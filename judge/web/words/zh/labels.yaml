Problems: 题库
