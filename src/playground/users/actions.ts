import { ChannelType, ComponentType, InteractionType } from 'discord.js';
import { refuseUser } from '../errors.js';
import type { Answer, Interactions } from '../interactions.js';
import { postMessage } from '../messages.js';
import type { Channel, Message, OpenModal } from '../model.js';
import { type MessagePayload, messagePayload } from '../payloads.js';
import { canSee, hasBot, may, sendingIn } from '../permissions.js';
import { newThread } from '../seed.js';
import { openThread } from '../threads.js';
import type { World } from '../world.js';
import { commandData, commandsFor, type OptionValues } from './commands.js';
import { type FieldValues, submission } from './forms.js';

interface Place {
  userId: string;
  channelId: string;
}

const ARCHIVED = 'This thread is archived. Send a message to reopen it.';
const LOCKED = 'This thread is locked.';

/** All that a user can do, for the page and for tests. An interaction resolves with the bot's first real answer. */
export class UserActions {
  constructor(
    private readonly world: World,
    private readonly interactions: Interactions,
  ) {}

  /** Runs a command or, given the focused option, asks for its autocomplete choices. */
  async command(place: Place, name: string, values: OptionValues, focused?: string): Promise<Answer> {
    const channel = this.writable(place);
    if (channel.thread?.archived) refuseUser(ARCHIVED);
    const command = commandsFor(this.world, place.userId, channel).find((offered) => offered.name === name);
    if (!command) refuseUser(`There is no command /${name} here.`);
    return this.interactions.start({
      type: focused ? InteractionType.ApplicationCommandAutocomplete : InteractionType.ApplicationCommand,
      user: this.world.user(place.userId),
      channel,
      commandName: name,
      data: commandData(this.world, channel, command, values, focused),
    });
  }

  /** Presses a button or, given values, picks from a menu. The id goes unchecked, since a client may be out of date. */
  async press(place: Place, messageId: string, customId: string, values?: string[]): Promise<Answer> {
    const { thread } = this.visible(place);
    // Discord's client disables them in a locked thread even for moderators, and on phones may fail in an archived one.
    if (thread?.locked) refuseUser(LOCKED);
    if (thread?.archived) refuseUser(ARCHIVED);
    const component_type = values ? ComponentType.StringSelect : ComponentType.Button;
    return this.interact(
      place,
      InteractionType.MessageComponent,
      { custom_id: customId, component_type, values },
      messageId,
    );
  }

  async submit(userId: string, modal: OpenModal, values: FieldValues): Promise<Answer> {
    const data = submission(this.world, modal, values);
    return this.interact({ userId, channelId: modal.channel_id }, InteractionType.ModalSubmit, data, modal.message_id);
  }

  say(place: Place, content: string): MessagePayload {
    if (content.length > 2000) refuseUser('A message holds at most 2000 characters.');
    const message = postMessage(this.world, this.writable(place), { body: { content } }, { authorId: place.userId });
    return messagePayload(this.world, message);
  }

  /** Gives the new thread's id. */
  openThread(place: Place, name: string, isPrivate: boolean): string {
    const parent = this.visible(place);
    if (parent.type !== ChannelType.GuildText) refuseUser('A thread needs a text channel.');
    if (!may(this.world, parent, place.userId, isPrivate ? 'CreatePrivateThreads' : 'CreatePublicThreads'))
      refuseUser('You may not open that kind of thread here.');
    const type = isPrivate ? ChannelType.PrivateThread : ChannelType.PublicThread;
    return openThread(this.world, parent, { id: this.world.nextId(), type, name, thread: newThread(place.userId) }).id;
  }

  dismiss(place: Place, messageId: string): void {
    const message = this.message(place, messageId);
    if (message.viewerId !== place.userId) refuseUser('Only a message that is yours alone can be dismissed.');
    this.world.deleteMessage(message);
  }

  private interact(place: Place, type: InteractionType, data: object, messageId?: string): Promise<Answer> {
    const channel = this.visible(place);
    const source = messageId ? this.message(place, messageId) : undefined;
    const isOwnApp = commandsFor(this.world, place.userId, channel).some(
      ({ name }) => name === source?.interaction?.name,
    );
    if (!hasBot(this.world, channel) && !isOwnApp) refuseUser('The bot has left this server.');
    return this.interactions.start({ type, user: this.world.user(place.userId), channel, source, data });
  }

  private message({ channelId }: Place, messageId: string): Message {
    return this.world.findMessage(channelId, messageId) ?? refuseUser('That message has been deleted.');
  }

  private visible({ userId, channelId }: Place): Channel {
    const channel = this.world.channels.get(channelId);
    return channel && canSee(this.world, channel, userId) ? channel : refuseUser('You cannot see that channel.');
  }

  private writable(place: Place): Channel {
    const channel = this.visible(place);
    if (channel.type === ChannelType.GuildForum) refuseUser('Open one of the posts in this forum first.');
    if (channel.thread?.locked && !may(this.world, channel, place.userId, 'ManageThreads')) refuseUser(LOCKED);
    if (!may(this.world, channel, place.userId, sendingIn(channel))) refuseUser('You may not send messages here.');
    return channel;
  }
}
