/** What both ends know: the messages, the field, walking and reach. */
@NullMarked
package dev.tickwire.examples.brawl.rules;

import org.jspecify.annotations.NullMarked;
