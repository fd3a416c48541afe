# Number of positions of S at which T occurs; occurrences may overlap.
s = input()
t = input()
print(sum(s.startswith(t, i) for i in range(len(s))))
