import type { Channel } from '../model.js';
import { useSession } from './session.js';

export function Tags({ post }: { post: Channel }) {
  const forum = useSession().screen.channels.find(({ id }) => id === post.parentId);
  return (
    <>
      {forum?.tags
        ?.filter(({ id }) => post.thread?.tagIds?.includes(id))
        .map(({ id, name }) => (
          <mark key={id} class="tag">
            {name}
          </mark>
        ))}
    </>
  );
}
