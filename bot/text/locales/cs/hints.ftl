### One line for a first-time player at each new step.

hint-role = Nech si to pro sebe. Kdykoli přijde čas jednat, v noci i ve dne, stiskni v kanálu **Tvůj tah**.
hint-night-move = Vyber si, než vyprší čas, a nedej na sobě nic znát: městečko nesmí poznat, že nespíš.
hint-suspicion = V noci má každý na co klepat, takže nikdo nepozná, kdo táhne doopravdy.
hint-answer = Tohle víš jen ty. Ve dne to můžeš městečku říct tlačítkem **Prohlásit**, ale uslyší to i mafie.
hint-vote = Nevíš? Zeptej se ostatních, koho podezírají a proč. I tip je lepší než žádný hlas.
hint-out = Počkej si na konec: ukáže se, kdo byl kdo, a pak může kdokoli stisknout **Odveta**.
