# add puts x in a bag; del takes one x out, if there is one; ask prints the least value, or -1.
bag = []
for _ in range(int(input())):
    kind, *rest = input().split()
    if kind == 'ask':
        print(min(bag, default=-1))
    elif kind == 'add':
        bag.append(int(rest[0]))
    elif int(rest[0]) in bag:
        bag.remove(int(rest[0]))
