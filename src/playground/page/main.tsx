import { render } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { OpenModal } from '../model.js';
import { Composer } from './composer.js';
import { Header } from './header.js';
import { History } from './history.js';
import { ModalForm } from './modal-form.js';
import { type Action, SessionContext, send, useScreen } from './session.js';
import { Sidebar } from './sidebar.js';

const PAGE_LENGTH = 50;

function App() {
  const [limit, setLimit] = useState(PAGE_LENGTH);
  const { screen, connected } = useScreen(limit);
  const [modal, setModal] = useState<OpenModal>();
  const [failure, setFailure] = useState('');
  const [menuOpen, setMenuOpen] = useState(false);
  const [line, setLine] = useState('');
  const [shown, setShown] = useState<{ id: string }>();

  useEffect(() => {
    setMenuOpen(false);
    setFailure('');
    const id = new URLSearchParams(location.hash.slice(1)).get('messageId');
    setShown(id ? { id } : undefined);
  }, [screen?.channel.id, screen?.userId]);

  if (!screen) return <p class="notice">Connecting…</p>;

  const act = async (action: Action) => {
    setFailure('');
    try {
      const answer = await send(screen, action);
      if (action.kind === 'submit') setModal(undefined);
      if ('modal' in answer) setModal(answer.modal);
      if ('id' in answer) setShown({ id: answer.id });
      return true;
    } catch (error) {
      setFailure((error as Error).message);
      return false;
    }
  };

  return (
    <SessionContext.Provider value={{ screen, act }}>
      <Sidebar open={menuOpen} onClose={() => setMenuOpen(false)} />
      <main>
        <Header onMenu={() => setMenuOpen(true)} />
        {!(connected && screen.botOnline) && (
          <p class="notice" role="status">
            {connected ? 'The bot is offline.' : 'The playground has stopped. This page carries on when it is back.'}
          </p>
        )}
        <History
          key={screen.channel.id}
          answer={shown}
          onOlder={() => setLimit(limit + PAGE_LENGTH)}
          onCommand={setLine}
        />
        {failure && !modal && (
          <p class="failure" role="alert">
            {failure}
          </p>
        )}
        <Composer line={line} setLine={setLine} />
      </main>
      {modal && <ModalForm modal={modal} failure={failure} onClose={() => setModal(undefined)} />}
    </SessionContext.Provider>
  );
}

render(<App />, document.body);
