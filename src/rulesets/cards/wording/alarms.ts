export const ALARMS = {
  fallen: (name: string) => `${name} is at 0 HP`,
  trade: (name: string) => `${name} can trade a card`,
  hurt: (name: string, hp: number) => `${name} is down to ${hp} HP`,
  beside: (zombie: string, name: string) => `${zombie} can attack ${name}`,
};
