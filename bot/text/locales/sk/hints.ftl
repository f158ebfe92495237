### One line for a first-time player at each new step.

hint-role = Nechaj si to pre seba. Vždy keď príde čas konať, v noci aj cez deň, stlač v kanáli **Tvoj ťah**.
hint-night-move = Vyber si, kým nevyprší čas, a nedaj na sebe nič znať: mestečko nesmie zbadať, že nespíš.
hint-suspicion = V noci má každý na čo ťukať, takže nikto nezistí, kto ťahá naozaj.
hint-answer = Toto vieš len ty. Cez deň to môžeš mestečku povedať tlačidlom **Vyhlásiť**, ale dozvie sa to aj mafia.
hint-vote = Nevieš? Opýtaj sa ostatných, koho podozrievajú a prečo. Aj tip je lepší ako žiadny hlas.
hint-out = Počkaj si na koniec: ukáže sa, kto bol kto, a potom môže hocikto stlačiť **Odveta**.
