// All but the last two lines are too new for the oldest browsers, and the check has to say so.
document.forms[0].requestSubmit();
[1].at(-1);
structuredClone(Object.hasOwn({}, "a"));
AbortSignal.timeout(1);
navigator.vibrate?.(1);
document.body.append("");
