import type { Language, Message } from '../../wasm/src/messages/index.ts';
import { count } from '../../wasm/src/messages/table.ts';
import { explain } from './player.ts';

const en = {
  title: 'My work',
  empty: 'Nothing yet. Whatever you type, draw or open is kept here.',
  limits: (megabytes: number, versions: number): string =>
    `Kept in this browser only, until its site data is cleared. An input may have ${megabytes} MB. Past ${versions} versions of one work, older ones are thinned out.`,
  code: 'Code',
  onShow: 'open now',
  open: (name: string): string => `Open ${name}`,
  edit: 'More',
  rename: 'Rename',
  name: 'Name',
  download: 'Download',
  delete: 'Delete',
  deleted: 'Deleted.',
  bringBack: 'Bring it back',
  versions: (all: number): string => count(String(all), 'version'),
  back: 'All my work',
  more: 'Show more',
  guest: {
    title: 'Shared figure',
    untouched: 'Your own work is untouched.',
    changed: 'Your changes to it are kept in My work.',
    back: 'Back to my work',
    keep: 'Make this my work',
  },
  /** What only the playground has to say. */
  messages: {
    'storage-refused':
      'This browser would not store your work: its storage is full or turned off. Download what you need from My work before you close this tab.',
    'tab-not-kept':
      'This browser would not store this tab’s state, so a reload may open other work and forget undo.',
    'too-large-to-keep':
      'This input is over 5 MB, too large to keep in My work. After a reload you will have to open it again.',
    'was-not-kept':
      'The input that was open could not be kept: it was over 5 MB, or storage was refused. Open it again; this is your earlier work.',
    'autosave-unreadable':
      'Some saved work is damaged or from a newer Pathlight. It is in My work as it was, and can be downloaded.',
    'version-gone': 'This version is no longer there. Another tab may have deleted it.',
    'load-failed': 'A part of the site could not be loaded. Check the connection.',
    'one-file': 'Open one file at a time, or a .gr file together with its .co file.',
    cancelled: 'Cancelled. What is on show is unchanged.',
  },
};

const ko: typeof en = {
  title: '내 작업',
  empty: '아직 없습니다. 입력하거나 그리거나 연 것은 모두 여기에 보관됩니다.',
  limits: (megabytes, versions) =>
    `이 브라우저에만 보관되며, 사이트 데이터를 지우면 함께 지워집니다. 입력은 ${megabytes} MB까지 보관하고, 한 작업의 버전이 ${versions}개를 넘으면 오래된 것부터 솎아 냅니다.`,
  code: '코드',
  onShow: '열려 있음',
  open: (name) => `${name} 열기`,
  edit: '관리',
  rename: '이름 바꾸기',
  name: '이름',
  download: '내려받기',
  delete: '삭제',
  deleted: '삭제했습니다.',
  bringBack: '되살리기',
  versions: (all) => `버전 ${all}개`,
  back: '내 작업 전체',
  more: '더 보기',
  guest: {
    title: '공유받은 그림',
    untouched: '내 작업은 그대로 남아 있습니다.',
    changed: '고친 내용은 내 작업에 보관됩니다.',
    back: '내 작업으로',
    keep: '내 것으로 가져오기',
  },
  messages: {
    'storage-refused':
      '브라우저의 저장 공간이 가득 찼거나 꺼져 있어 작업을 보관하지 못했습니다. 탭을 닫기 전에 내 작업에서 필요한 것을 내려받으세요.',
    'tab-not-kept':
      '브라우저가 이 탭의 상태를 저장하지 않습니다. 새로 고치면 다른 작업이 열리고 실행 취소 기록이 사라질 수 있습니다.',
    'too-large-to-keep':
      '입력이 5 MB를 넘어 내 작업에 보관할 수 없습니다. 새로 고친 뒤에는 다시 열어야 합니다.',
    'was-not-kept':
      '열려 있던 입력은 5 MB를 넘었거나 저장이 거부되어 보관하지 못했습니다. 다시 열어 주세요. 지금 보이는 것은 그 전의 작업입니다.',
    'autosave-unreadable':
      '저장된 작업 중에 손상되었거나 더 새로운 Pathlight에서 만든 것이 있습니다. 내 작업에 그대로 두었으니 내려받을 수 있습니다.',
    'version-gone': '이 버전은 이제 없습니다. 다른 탭에서 삭제했을 수 있습니다.',
    'load-failed': '사이트의 일부를 불러오지 못했습니다. 인터넷 연결을 확인하세요.',
    'one-file': '파일은 한 번에 하나씩 여세요. .gr 파일은 .co 파일과 함께 열 수 있습니다.',
    cancelled: '취소했습니다. 화면의 작업은 그대로입니다.',
  },
};

export const workText = { en, ko };

export function explainOnPage(message: Message, language: Language): string {
  const own: Record<string, string> = workText[language].messages;
  return own[message.code] ?? explain(message, language);
}
