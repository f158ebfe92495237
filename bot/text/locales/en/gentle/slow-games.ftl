setting-rules-last-wills = Farewell letters
mafia-wake-too = **The mafia wake** too, and choose who to kidnap.
button-will = My farewell letter
will-of = { $name } left a letter:
