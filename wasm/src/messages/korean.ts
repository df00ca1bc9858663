/** Each pair's form after a consonant, then after a vowel. */
const FORMS = {
  '이/가': ['이', '가'],
  '을/를': ['을', '를'],
  '은/는': ['은', '는'],
  '와/과': ['과', '와'],
  '으로/로': ['으로', '로'],
} as const;

export type ParticlePair = keyof typeof FORMS;

/** ㄹ stands apart because it takes 로, as a vowel does. */
type Ending = 'vowel' | 'rieul' | 'consonant';

function numberEnding(number: string): Ending {
  if (/[178]$/.test(number)) return 'rieul';
  if (/[2459]$/.test(number)) return 'vowel';
  // A round number ends in its unit, and of 십, 백, 천, 만, 억, 조 and 경 only 조 ends in a vowel.
  return /^\d*[1-9]0{12,15}$/.test(number) ? 'vowel' : 'consonant';
}

function latinEnding(letters: string): Ending {
  const spelledOut = letters.length < 3 || /[A-Z]$/.test(letters);
  const [rieul, consonant] = spelledOut
    ? [/[lr]$/i, /[mn]$/i]
    : [/le?$/, /([mn]e?|ng|ck|[^aeiou][aeiou][kpt])$/];
  if (rieul.test(letters)) return 'rieul';
  return consonant.test(letters) ? 'consonant' : 'vowel';
}

function ending(word: string): Ending {
  // Closing brackets and quotes are not read aloud.
  const spoken =
    word
      .normalize('NFC')
      .match(/\d[\d,]*(\.\d+)?|[A-Za-z]+|[\p{L}∞]/gu)
      ?.at(-1) ?? '';
  if (/^\d/.test(spoken)) return numberEnding(spoken.replaceAll(',', ''));
  if (/^[A-Za-z]/.test(spoken)) return latinEnding(spoken);
  if (/[ㄱ-ㅎ]/.test(spoken)) return spoken === 'ㄹ' ? 'rieul' : 'consonant';
  if (!/[가-힣]/.test(spoken)) return 'vowel';
  // Syllables run through 28 finals in turn: none is the first, and ㄹ the ninth.
  const final = (spoken.charCodeAt(0) - 0xac00) % 28;
  if (final === 0) return 'vowel';
  return final === 8 ? 'rieul' : 'consonant';
}

/** The particle, alone, that follows `word` as a Korean reads it aloud. */
export function particle(word: string | number | bigint, pair: ParticlePair): string {
  const last = ending(String(word));
  const open = last === 'vowel' || (last === 'rieul' && pair === '으로/로');
  return FORMS[pair][open ? 1 : 0];
}

export function withParticle(word: string, pair: ParticlePair): string {
  return word + particle(word, pair);
}

export function quote(word: string, pair: ParticlePair): string {
  return withParticle(`“${word}”`, pair);
}
