/** Runs one of the site's scripts, which leaves `T` on its element. A page on disk may not fetch. */
export function loadScript<T>(src: string): Promise<HTMLScriptElement & T> {
  const script = Object.assign(document.createElement('script'), { src });
  document.head.append(script);
  return new Promise<HTMLScriptElement & T>((resolve, reject) => {
    script.onload = (): void => resolve(script as HTMLScriptElement & T);
    script.onerror = reject;
  }).finally(() => script.remove());
}
