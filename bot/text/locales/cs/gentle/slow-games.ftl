setting-rules-last-wills = Dopisy na rozloučenou
mafia-wake-too = **Probouzejí se také mafiáni** a vybírají, koho unesou.
button-will = Můj dopis na rozloučenou
will-of = { $name } zanechává dopis:
