### The messages of ../powers.ftl that a gentle table reads in other words.

mafia-wake-alone = **The mafia wake** and choose who to kidnap.
ballot-kill-again = Night { $round }. Revenge: who else will be kidnapped?
mark-vest = 🧿 You have been given a **lucky charm**. It foils one kidnapper at night.
mark-gun = 🤠 You have been given a **lasso** for one throw. I will offer it each night until you use it.
survived-by-vest = Someone came for you in the night, and your lucky charm saved you.
lives-left = 🧿 Times that you can still slip away: { $count }
morning-victims = **Gone in the night: { $names }.**
executed-third = **{ $name } was sent out of town.** Their side: **{ $side }**.
dead-duel = You were challenged in front of the whole town, and chased out of it.
outcome-serial-killer = Bandit
outcome-arsonist = Prankster
