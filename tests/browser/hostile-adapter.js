// An adapter whose name, version, note and error are markup. Give it an argument to use that as its name.

import { createInterface } from "node:readline";

const markup = (label) => `${label}</script><script>window.ran=1</script>|\u001b[31m<img src=x>`;
const say = (message) => console.log(JSON.stringify(message));

say({ protocol: 1, name: process.argv[2] ?? markup("name"), version: "<b>1</b>", supports: [], notes: [markup("note")] });
for await (const line of createInterface({ input: process.stdin })) {
  const { robots, urls } = JSON.parse(line);
  say(atob(robots).includes("/refuse-me") ? { rejected: `${markup("error")} at \`refuse-me\`` } : { allowed: urls.map(() => true) });
}
