import type { en } from '../en/work.ts';

export const ko: typeof en = {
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
